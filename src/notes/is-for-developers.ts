const SCOPE =
  /^\W{0,3}(?:client-go|apimachinery|code-?gen(?:erator)?|k8s\.io\/[\w/-]+|e2e(?:[ /]\w+)?|tests?|testing|ci|docs?|documentation|chore|build|refactor|style|deps|dependency|book|hack|devtools|lint)(?:\([^()]{1,40}\))?[`\]]?(?::| -|(?<=\]))/i;
const GO_OR_TESTS =
  /\bclient-go\b|\bapimachinery\b|(?<![\w.])k8s\.io\/[a-z]|\b(?:pkg|staging|test|hack)\/[a-z]|\b(?:e2e|unit|integration|conformance|fuzz|flaky) (?:tests?|testing|framework|suite)\b|\b(?:Go|golang) (?:API|types?|packages?|modules?|clients?|structs?|interfaces?)\b|\b(?:scheduler|scheduling|test) framework\b|\b(?:out-of-tree|custom) (?:scheduler )?plugins?\b|\w\(\)|`[\w.#*]{1,80}` (?:function|method|interface|struct|package|helper|constant)s?\b|\b(?:function|method|interface|struct|package|helper|constant)s? `[A-Za-z]\w{0,40}[A-Z.]|\b(?:code-generator|(?:deepcopy|client|informer|lister|conversion|defaulter|openapi)-gen|ginkgo|README|CI)\b/;
const OPERATORS_TOO = /(?<![\w-])--[a-z]|\bmetrics?\b|\bannotations?\b|\bkubeconfig\b|\bfeature[ -]gate/i;

/** Whether a note concerns only Go programs that import the project, or its own tests, documentation and build. */
export function isForDevelopers(sentences: readonly string[]): boolean {
  const first = sentences[0] ?? '';
  return SCOPE.test(first) || (GO_OR_TESTS.test(first) && !OPERATORS_TOO.test(first));
}
