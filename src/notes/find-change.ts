import type { Topic } from '../planner/plan.ts';

export interface Change {
  readonly topic: Topic;
  readonly sentence: string;
}

/** What an operator can have in a file or depend on. */
const SURFACE =
  /(?<![\w-])--[a-z]|\b(?:flags?|options?|arguments?|metrics?|labels?|annotations?|taints?|fields?|APIs?|endpoints?|variables?|vars?|parameters?|settings?|config\w*|plugins?|drivers?|providers?|support(?:ed|s)?|commands?|subcommands?|modes?|CRDs?|add-?ons?|roles?|permissions?|ports?|images?|values?|binar(?:y|ies)|integrations?|polic(?:y|ies)|ability|phases?|serv(?:ed|ing)|v\d+(?:alpha|beta)\d+)\b|[a-z]_[a-z]|\.io\/|`/i;
const REMOVAL =
  /(?:^|: |\] |, | and |\b(?:we|also|now|release|finally) )(?:remove[ds]?|drop(?:ped|s)?|delete[ds]?|rename[ds]?|removal of|removing|stop(?:ped|s)? (?:serving|supporting|accepting|setting|publishing|exposing))\b|\b(?:is|are|was|were|been|now) (?:(?:now|also|being|been|\w{3,12}ly) ){0,2}(?:removed|dropped|renamed|replaced (?:by|with)|unsupported|unavailable|a no-?op)\b|\bno longer (?:be )?(?:support|serv|availab|accept|allow|honou?r|respect|recogni|work|ha(?:s|ve) any|expos|publish|built|ship|install|includ|sets?\b|used?\b|appl|grant|add|creat|popul|emit|provid|enabl)/i;
const DEFAULT =
  /\b(?:chang|switch|updat|increas|decreas|reduc|rais|lower|bump|flip|set)\w{0,4} (?:the )?(?:[\w`'.-]{1,40} ){0,3}defaults?\b|\bdefaults?\b[^.]{0,100}\b(?:(?:chang|increas|decreas|reduc|rais|lower|switch|updat)ed|is now|are now|now is|instead of)\b|\bnow default(?:s|ed)?\b|\bnew default|\bnow (?:the |uses? (?:[\w`-]{1,30} ){0,3})default|\b(?:now|no longer|will)\b[^.]{0,80}\bby default|\bby default\b[^.]{0,30}\bnow\b|(?:^|: |\] )(?:enable|disable|turn|use)[ds]? [^.]{0,100}?\bby default|\bdefault(?:s|ed)? to [^.]{0,60}(?:instead of|rather than)/i;
const VALIDATION =
  /\b(?:stricter|tighten\w*)\b|\bnow (?:be |\w{3,12}ly )?(?:reject|forbid|refus|disallow|enforc|validat|fails?\b|errors?\b|requir|mandatory|immutable|invalid|returns? an error|throws? an error|exits?\b)|\bwill (?:now )?(?:be rejected|fail to start|refuse|reject|error out)|\bmust now\b|(?:^|: |\] )(?:disallow|forbid|reject|enforce|restrict|prohibit)(?:s|ed|d)?\b|(?:^|: |\] )add(?:ed|s)? (?:\w{1,20} ){0,2}validations?\b/i;
const BEHAVIOUR =
  /\b(?:behaviou?r(?:al)? change|change (?:in|of) behaviou?r|change[ds]? the (?:\w+ )?(?:behaviou?r|format|name|type))|\byou (?:must|need to|will need to)\b|\b(?:users|operators|admins|administrators) (?:must|need to)\b|\bbefore upgrading\b/i;
const HINT =
  /remov|drop|delet|renam|stop|replaced|unsupp|unavail|no-?op|no longer|default|strict|tighten|now|will|disallow|forbid|reject|enforce|prohibit|validation|change|must|need to|before upg/i;

/** Tells of the past, the future or a condition, and so not of what this release does. */
const ASIDE =
  /\b(?:fix\w{0,3}|resolve[ds]?|address\w{0,2}|prevent\w{0,2})\b.*|\b(?:previously|when|whenever|if|after|once|until|unless|where|while)\b[^,;]{0,200}|\b(?:will|may|would|to|might|can|should) be (?:\w{1,12} )?(?:removed|dropped|deleted|renamed|replaced)/gi;
const HOUSEKEEPING =
  /\b(?:remov|drop|delet|renam)\w{1,4} (?:[\w`-]{1,20} ){0,2}(?:unused|unnecessary|redundant|duplicated?|dead|spurious|noisy|misleading|unneeded|stale|extra|typos?|warnings?|logs?|logging|comments?|dependenc|mentions?|references?|usages?|uses? of|need|workaround|restriction|limit)/i;

/** The first sentence that tells of a removal, a rename, a changed default or stricter validation. */
export function findChange(sentences: readonly string[]): Change | undefined {
  for (const sentence of sentences) {
    if (!HINT.test(sentence)) continue;
    const claim = sentence.replace(ASIDE, '');
    if (REMOVAL.test(claim) && SURFACE.test(claim) && !HOUSEKEEPING.test(claim))
      return { topic: topicOf(claim), sentence };
    if (DEFAULT.test(claim)) return { topic: /\bmetrics?\b/.test(claim) ? 'metrics' : 'defaults', sentence };
    if (VALIDATION.test(claim)) return { topic: 'validation', sentence };
    if (BEHAVIOUR.test(claim)) return { topic: topicOf(claim), sentence };
  }
  return undefined;
}

export function topicOf(sentence: string): Topic {
  if (/\bmetrics?\b(?![-/])|_(?:total|seconds|bytes)\b/i.test(sentence) && !/\bflags?\b/.test(sentence))
    return 'metrics';
  if (/(?<![\w-])--[a-z]|\b(?<!feature )flags?\b/i.test(sentence)) return 'flags';
  if (/\bv\d+(?:alpha|beta)\d+\b|\bAPI (?:version|group)/i.test(sentence)) return 'apis';
  return /\b(?:variables?|vars?)\b|\b[a-z]{1,30}_[a-z]/.test(sentence) ? 'variables' : 'removals';
}
