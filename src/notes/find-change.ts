import type { Topic } from '../planner/plan.ts';
import { anyOf } from './any-of.ts';

export interface Change {
  /** Absent for a change of behaviour that fits no topic. */
  readonly topic?: Topic;
  readonly sentence: string;
}

/** Every wording below has one of these, so most sentences are ruled out in one pass. */
const HINT =
  /[Rr]e(?:mov|nam|plac|ject|quir|strict)|[Dd](?:rop|elet|efault|isallow)|[Ss]t(?:op|rict)|no[ -]?(?:w|longer|op)|[Cc]hang|must|need|will|[Ff]orbid|[Ee]nforce|[Pp]rohibit|ighten|validation|[Bb]efore upg|incompat|unsupp|name upd|NO-OP/;

/** Tells of a bug, the past, the future or a condition, and so not of what this release does. */
const ASIDE = anyOf(
  'gi',
  /\b(?:fix(?:e[ds]|ing)?|resolve[ds]?|addresse[ds]|prevent(?:s|ed|ing)?)\b[^;]*/,
  /\b(?:previously|when|whenever|if|after|once|until|unless|where|while|in case)\b(?:(?!(?:is|are) now|no longer)[^,;]){0,200}/,
  /\b(?:will|may|would|to|might|can|should) be (?:\w{1,12} )?(?:removed|dropped|deleted|renamed|replaced)/,
  /\b(?:that|which) (?:have|has|had|were|was) (?:been )?(?:removed|dropped)/,
);

/** What an operator can have in a file or depend on. */
const SURFACE = anyOf(
  'i',
  /(?<![\w-])--[a-z]|[a-z]_[a-z]|\.io\/|`|\bv\d+(?:alpha|beta)\d/,
  /\b(?:flag|option|argument|metric|label|annotation|taint|field|API|endpoint|var|variable|parameter|setting|value|key)s?\b/,
  /\b(?:plugin|driver|provider|(?:sub)?command|mode|CRD|add-?on|role|permission|port|image|integration|phase|feature|backend|chart)s?\b/,
  /\b(?:config|support|deprecated|legacy|binar|polic|ability|serv(?:ed|ing)|compatib)/,
);
const REMOVAL = anyOf(
  'i',
  /(?:^|: |\] |[,;] | and |\b(?:we|also|now|release|finally) )(?:remove[ds]?|drop(?:ped|s)?|delete[ds]?|rename[ds]?|removal of)\b/,
  /(?:^|: |\] )(?:removing|dropping|stop(?:ped|s)? (?:serving|supporting|accepting|setting|publishing|exposing|applying|shipping))\b/,
  /\b(?:is|are|was|were|been|now) (?:(?:now|also|being|been|\w{3,12}ly) ){0,2}(?:removed|dropped|renamed|replaced (?:by|with)|unsupported|a no-?op)\b/,
  /\bno longer\b(?! (?:be |being )?(?:\w{3,12}ly )?(?:fail|panic|crash|leak|hang|requir|reject|need|necess|block|caus|log|print|prevent|err|warn|wait|stuck|get|leav|los|miss|tri|try|attempt|retr|race|trigger|treat|consider|ignor|skip|return|experimental|alpha|beta|limited|restricted))/,
  /\breplace[ds]? (?:the )?\S{1,80} (?:metric|label|annotation|flag|field|variable)|\bnames? (?:updated|changed)/,
);
const HOUSEKEEPING = anyOf(
  'i',
  /\b(?:remov|drop|delet|renam)\w{1,4} (?:[\w`^-]{1,30} ){0,3}(?:unnecessary|redundant|duplicated?|dead|spurious|noisy|misleading|incorrect|unneeded|stale|extra|typos?|warnings?|logs?|logging|comments?|dependenc\w+|mentions?|references?|usages?|uses? of|need|workarounds?|restrictions?|limitations?|pointers?|experimental (?:tag|prefix)|validation)(?![\w`-])/,
  /\b(?:from|in) (?:[\w-]{1,20} ){0,2}(?:logs|messages|README)\b/,
);
const DEFAULT = anyOf(
  'i',
  /\b(?:chang|switch|updat|increas|decreas|reduc|rais|lower|bump|flip|set)(?:e?[ds]?|ped) (?:the )?(?:[\w`'.-]{1,40} ){0,3}defaults?\b/,
  /\bdefaults?\b.{0,100}\b(?:(?:chang|increas|decreas|reduc|rais|lower|switch|updat)ed|is now|are now|now is|instead of|rather than)\b/,
  /\b(?:now|always) default(?:s|ed)?\b|\bnew default|\bnow (?:the |uses? (?:[\w`-]{1,30} ){0,3})default/,
  /\b(?:now|no longer|will)\b.{0,80}\b(?:by|per) default|\bby default\b.{0,30}\bnow\b/,
  /(?:^|: |\] )(?:re-?)?(?:enable|disable|turn|use)(?:e?d|s)? .{0,100}?\bby default|\bturned o(?:n|ff) by default/,
  /\b(?:graduat|promot).{0,100}\b(?:enabled|on) (?:it |them )?by default/,
);
const NEWER_COMPONENT =
  /\bdefault [\w -]{0,30}to v?\d+\.\d+(?:\.\d|$)|\bdefault version|\b(?:description|docs?|help)\b/i;
const VALIDATION = anyOf(
  'i',
  /\b(?:stricter|tighten)/,
  /\bnow (?:be |hard |\w{3,12}ly )?(?:reject|forbid|refus|disallow|enforc|validat|fails?\b|errors?\b|requir|mandatory|immutable|invalid|(?:returns?|throws?) an error)/,
  /\bwill (?:now )?(?:be rejected|fail to start|refuse|reject|error out|return an error)|\bmust now\b|\bnow must\b/,
  /(?:^|: |\] )(?:disallow|forbid|reject|enforce|restrict|prohibit|require)(?:s|ed|d)?\b/,
  /(?:^|: |\] )(?:add|introduce)(?:e?d|s)? (?:\w{1,20} ){0,2}validations?\b/,
  /\bma[kd]e .{1,80} (?:required|mandatory|immutable|require)\b|\bmust be .{1,60}(?:rather than|instead of)/,
);
const BEHAVIOUR = anyOf(
  'i',
  /\bbehaviou?r(?:al)? change|\bchange (?:in|of) behaviou?r|\b(?:is|are) incompatible with the (?:previous|old)/,
  /(?:^|: |\] )change[ds]? (?:[\w`'"-]{1,60} ){0,4}(?:behaviou?r|format|name|type|buckets?|syntax|labels?|port|path|flag|algorithm)\b/,
  /\b(?:you|users|operators|admins|administrators) (?:must|(?:will )?need to)\b(?! (?:enable|opt|set the feature))/,
  /\bbefore up(?:grad|dat)ing\b|\bmust be (?:drained|migrated|restarted|recreated|updated)/,
  /\bnow (?:uses?|sets?|carries|returns?|listens?|runs?|writes?|stores?)\b.{0,100}\binstead of\b/,
);

/** The first sentence that tells of a removal, a rename, a changed default, stricter validation or new behaviour. */
export function findChange(sentences: readonly string[]): Change | undefined {
  let behaviour: Change | undefined;
  for (const [at, sentence] of sentences.entries()) {
    if (!HINT.test(sentence)) continue;
    const claim = sentence.replace(ASIDE, '');
    if (REMOVAL.test(claim) && SURFACE.test(claim) && !HOUSEKEEPING.test(claim)) {
      return { topic: topicOf(claim) ?? 'removals', sentence };
    }
    if (/default/i.test(claim) && DEFAULT.test(claim) && !NEWER_COMPONENT.test(claim)) {
      return { topic: 'defaults', sentence };
    }
    if (VALIDATION.test(claim)) return { topic: 'validation', sentence };
    const differs = at === 0 && /\bnow\b/.test(claim) && sentences[1]?.startsWith('Previously');
    if (differs || BEHAVIOUR.test(claim)) behaviour ??= { topic: topicOf(claim), sentence };
  }
  return behaviour;
}

export function topicOf(sentence: string): Topic | undefined {
  // A scope such as "v1beta2:" says where the change is, not what sort it is.
  const text = sentence.replace(/^[\w -]{1,30}: /, '');
  if (/(?<![\w-])--[a-z]|\b(?<!feature[ -])flags?\b/i.test(text)) return 'flags';
  if (/\bmetrics?\b(?![-/]| server)|_(?:total|seconds|bytes)\b/i.test(text)) return 'metrics';
  if (/\bv\d+(?:alpha|beta)\d+\b|\bAPI (?:version|group)/i.test(text) && !/\bfields?\b/.test(text)) return 'apis';
  return /\b(?:variables?|vars?)\b|\b[a-z]{1,30}_[a-z]/.test(text) ? 'variables' : undefined;
}
