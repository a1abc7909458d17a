import type { GateStage } from '../planner/plan.ts';
import type { GateMention } from '../planner/release-notes.ts';

const NAME = String.raw`(?<![\w./-])[A-Z][A-Za-z\d]{0,70}[A-Z\d][A-Za-z\d]{0,70}?`;
const QUOTED = String.raw`[\x60"']?(?:${NAME}|(?<=[\x60"'])[A-Z][a-z]{3,30})(?:=\w{4,5})?[\x60"']?`;
const NAMES = String.raw`(${QUOTED}(?:(?:,? and |, ?| or | & | ?/ ?)(?:the )?${QUOTED}){0,20})`;
const STAGE = '(?:[Aa]lpha|[Bb]eta|GA|[Ss]table|[Gg]eneral(?:ly)? [Aa]vailab\\w+)';
const GATE = String.raw`(?:[Ff]eature[ -]?(?:[Gg]ate|[Ff]lag)|\bgate)s?\b`;
const NAMED_AS_GATE = new RegExp(
  [
    String.raw`${NAMES} ?(?:\(?(?:${STAGE}|deprecated|new|kubelet|kubeadm)\)? ){0,2}${GATE}`,
    String.raw`${GATE}\x60?(?:[:,]? |=| \(|,? (?:named|called) )${NAMES}(?!\w)`,
  ].join('|'),
  'g',
);
const GRADUATES = new RegExp(
  [
    String.raw`(?:[Pp]romot|[Gg]raduat|[Mm]ov)\w{1,3} (?:the )?(?:feature )?${NAMES} (?:features? )?(?:from ${STAGE} )?to \x60?${STAGE}`,
    String.raw`${NAMES} (?:features? )?(?:(?:is|are|has|have|been|was|now) ){0,3}(?:(?:promoted|graduate[sd]?|moved) to |(?<=now ))\x60?${STAGE}`,
  ].join('|'),
  'g',
);
const NOT_A_GATE =
  /^(?:[A-Z\d]+s?|GA'?e?d|KubeletConfiguration|FeatureGates?|All(?:Alpha|Beta)|Alpha|Beta|Stable|True|False)$/;
const FUTURE =
  /\b(?:will|would|may|to) be (?:\w+ )?(?:removed|locked|enabled|disabled|dropped|deleted|promoted)[^.,;]{0,60}|\b(?:can|could|must|should)(?: still| now| no longer|not| not)? be (?:\w+ )?(?:enabled|disabled|turned|set)[^.,;]{0,40}|\b(?:previously|formerly|which was|that was|when|if|unless)\b[^.,;]{0,120}/gi;

/** The feature gates that a note names, and what it says becomes of them. */
export function findGates(sentences: readonly string[]): GateMention[] {
  const found = new Map<string, GateMention>();
  for (const [at, sentence] of sentences.entries()) {
    const names = namesIn(sentence);
    if (names.length === 0) continue;
    const next = sentences[at + 1] ?? '';
    const goesOn = /^(?:it|this|the (?:feature|gate))\b/i.test(next) && namesIn(next).length === 0;
    const clauses = sentence.split(
      /; |,? (?:and|but) (?=(?:add|remov|introduc|enabl|disabl|deprecat|promot)\w+ (?:the|a) )/,
    );
    for (const clause of clauses) {
      const own = clauses.length === 1 ? names : namesIn(clause);
      const state =
        own.length > 0 ? stateIn(goesOn && clause === clauses.at(-1) ? `${clause} ${next}` : clause) : undefined;
      for (const name of state ? own : []) {
        const earlier = found.get(name);
        found.set(name, {
          name,
          ...state!,
          ...earlier,
          change: earlier && earlier.change !== 'mentioned' ? earlier.change : state!.change,
        });
      }
    }
  }
  return [...found.values()];
}

function namesIn(sentence: string): string[] {
  const matches = [
    ...(/gate|feature.?flag/i.test(sentence) ? sentence.matchAll(NAMED_AS_GATE) : []),
    ...(/(?:to|now) `?(?:alpha|beta|GA|stable|general)/i.test(sentence) ? sentence.matchAll(GRADUATES) : []),
  ];
  return matches
    .flatMap((match) => (match[1] ?? match[2]!).match(/(?<![=\w])[A-Z]\w+/g) ?? [])
    .filter((name) => !NOT_A_GATE.test(name));
}

function stateIn(clause: string): Omit<GateMention, 'name'> {
  const text = clause.replace(FUTURE, '').replaceAll('`', '');
  if (REMOVED.test(text)) return { change: 'removed' };
  const stage = stageIn(text);
  const on = defaultIn(text);
  const locked =
    /\block(?:ed|s)?\b|LockToDefault|(?:cannot|no longer) be disabled|(?:unconditionally|always) enabled/i.test(
      clause.replace(/will be locked/, ''),
    ) && !/\b(?:not|un)[ -]?locked/i.test(text);
  const change = ADDED.test(text)
    ? 'added'
    : CHANGED.test(text) || locked
      ? 'changed'
      : (stage ?? on) !== undefined && GUARDS.test(text)
        ? 'added'
        : on === undefined
          ? 'mentioned'
          : 'changed';
  return { change, ...(stage && { stage }), ...(on !== undefined && { default: on }), ...(locked && { locked }) };
}

const REMOVED =
  /\b(?:remov(?:e[ds]?|ing|al of)|drop(?:ped|s)?|deleted?) (?:(?!from|for|when|with|behind|in |if )[\w,'"-]{1,70} ){0,12}(?:feature[ -]?(?:gate|flag)|gates?\b)|\b(?:gate|flag)s?\b[^.]{0,200}?\b(?:(?:is|are|was|were|been) (?:now |also |finally )?(?:removed|dropped|deleted)|no longer (?:available|exists?|supported))/i;
const ADDED =
  /\b(?:add(?:ed|s)?|introduc\w+|new) (?:(?!for|to|when|with)[\w,'"()-]{1,70} ){0,5}(?:feature[ -]?(?:gate|flag)|gates?\b)|\bgate\b[^.]{0,80}\b(?:been|was|is) (?:added|introduced)/i;
const CHANGED =
  /promot|graduat|\b(?:is|are) now\b|\bnow (?:enabled|disabled|defaults?)|\bdeprecat|\b(?:mov|switch|chang|revert|demot)\w{1,3} [^.]{0,100}\bto (?:alpha|beta|GA|stable|true|false|on|off)|^(?:[\w -]{1,30}: )?(?:enable|disable|turn)\w? [^.]{0,120}by default/i;
const GUARDS = /\b(?:behind|controlled|guarded|gated|under)\b/i;

function stageIn(text: string): GateStage | undefined {
  const word =
    /\b(?:to|now|as|reached|is) (?:in )?(alpha|beta|GA|stable|general(?:ly)? availab)(?![\d/])/i.exec(text)?.[1] ??
    /(?<![\w./]|from )(alpha|beta|GA|deprecated)(?![\w/]|\.\w)/i.exec(text)?.[1];
  if (!word) return undefined;
  return (['alpha', 'beta', 'deprecated'] as const).find((stage) => stage === word.toLowerCase()) ?? 'ga';
}

function defaultIn(text: string): boolean | undefined {
  const match =
    /\b(not )?(enabled?|disabled?|on|off|true|false)[ -](?:it )?by[ -]default|\b(?:default(?:s|ed|ing)?(?: value)?|locked)(?: to| is|:|=|-)? ?(?:be )?(enabled|disabled|on|off|true|false)\b|\b(enable|disable)[ds]? [^.,]{0,120}by default/i.exec(
      text,
    );
  if (!match) return undefined;
  return /^(?:enable|on|true)/i.test(match[2] ?? match[3] ?? match[4]!) !== Boolean(match[1]);
}
