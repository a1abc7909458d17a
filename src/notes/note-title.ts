import { oneLine } from '../planner/plain-text.ts';
import { withoutEmoji } from './plain-wording.ts';

const MAX_LENGTH = 100;
const MARKER =
  /^(?:['"_ ]{0,3}(?:\[(?:!\w+|[A-Z/]{3,30}|(?:[Aa]ction|ACTION)[ _-]\w+|[Bb]reaking[\w ]{0,8})\]|(?:ACTION|[Aa]ction)[ _-](?:REQUIRED|[Rr]equired)|(?:BREAKING|Breaking)(?: CHANGES?| [Cc]hanges?)?(?= ?:)|(?:IMPORTANT|Important|WARNING|Warning|NOTE|Note)(?= ?:)|(?:feat|fix|chore|refactor|perf|docs)(?:\([^()]{1,40}\))?!?(?=:))[ :.!_-]{0,4}){1,3}/;
const SCOPE = /^[\w`/ ,-]{1,40}: /;

/** One line from the sentence that decided the category, or else the first that says something. */
export function noteTitle(sentences: readonly string[], deciding?: string): string {
  const [first = '', second = ''] = sentences.slice(0, 4).map(tidy).filter(Boolean);
  const chosen = deciding && sentences.includes(deciding) ? tidy(deciding) : first;
  if (chosen === first || !standsAlone(chosen)) return shorten(first.endsWith(':') ? `${first} ${second}` : first);
  return shorten(SCOPE.test(chosen) ? chosen : `${SCOPE.exec(first)?.[0] ?? ''}${chosen}`);
}

function standsAlone(sentence: string): boolean {
  return (
    sentence.length > 25 &&
    !/^(?:it|its|this|these|they|that|those|if|as|so|also|however|instead|please)\b/i.test(sentence)
  );
}

function tidy(sentence: string): string {
  const text = oneLine(withoutEmoji(sentence.slice(0, 400)).replaceAll('`', '')).replace(MARKER, '');
  return text.replace(/^for (?=\w)/, 'For ');
}

function shorten(sentence: string): string {
  const text = sentence.replace(/[.:; ]{1,5}$/, '');
  if (text.length <= MAX_LENGTH) return text;
  const space = text.lastIndexOf(' ', MAX_LENGTH - 1);
  return `${text.slice(0, space > 60 ? space : MAX_LENGTH - 1).replace(/[,;:(\ud800-\udbff]$/, '')}…`;
}
