import type { Topic } from '../planner/plan.ts';
import type { GateMention, NoteCategory } from '../planner/release-notes.ts';
import type { Entry } from './collect-entries.ts';
import { findChange, topicOf } from './find-change.ts';
import { isForDevelopers } from './is-for-developers.ts';

export interface Verdict {
  readonly category: NoteCategory;
  readonly topic?: Topic;
  /** The sentence that decided it. */
  readonly sentence?: string;
}

const ACTION = /(?<!\b(?:no|not|without|any) (?:\w{1,15} ){0,2})\baction[ _-]required/i;
const BREAKING =
  /^\W{0,4}(?:breaking\b|\w{1,10}(?:\([^()]{1,40}\))?!:|⚠|:warning:|💥)|\[breaking\b|\(breaking\)|(?<!\b(?:no|not|non|avoid|avoids|without|prevent|accidental)[ -](?:\w{1,12} )?)\b(?:breaking(?: api)?[ -]changes?|backwards?[ -]incompatible|not backwards?[ -]compatible)/i;
const WARNING =
  /\b(?:avoid|skip|do not use|don't use|do not upgrade to)\b[^.]{0,20}\b(?:this (?:release|version)|v?\d+\.\d)|\bknown (?:issue|bug|problem)|\bthis (?:release|version) (?:is (?:not (?!part)|broken)|(?:has|contains) an? (?:\w+ )?(?:bug|regression|issue)|(?:was|has been) (?:retracted|yanked|withdrawn)|should not)|^\W{0,3}(?:\[!)?(?:warning|caution|important)\b/i;
const SECURITY = /\bCVE-\d{4}-\d|\bGHSA-\w|\bvulnerabilit|\bsecurity (?:issue|fix|flaw|advisory)|^\[security\]/i;
const REQUIREMENT =
  /\b(?:minimum|minimal|min|oldest|lowest)\b[^.]{0,50}\bversions?\b[^.]{0,80}\d|\b(?:requires?|needs?|must (?:be|run|use|have))\b[^.,]{0,40}(?:(?:at least|>=?|≥) ?`?v?\d+\.\d|\d\.[\dx]+`?(?:\+| or (?:later|newer|higher|above|greater)))|\bnow requires? [^.]{0,40}\d\.\d/i;
const DEPRECATION =
  /\bdeprecat(?:e[ds]?|ing|ion of)\b(?<!(?:the|a|of|for|using|use) deprecated)|\bwill be (?:\w+ )?(?:removed|dropped)/i;
const FIX =
  /^(?:\[[^\]]{1,30}\] ?|[^:.]{1,60}: ){0,2}(?:(?:bug ?)?fix|resolve|correct|prevent|avoid|revert|ensure|handle)|^\[bug ?fix\]|\b(?:this|which) fixes\b|\bfixed\b/i;
const ROUTINE =
  /^(?:\[[^\]]{1,30}\] ?|[^:.]{1,60}: ){0,2}(?:add|introduc|support|allow|implement|expos|improv|optimi[sz]|bump|updat|upgrad|new\b|enabl|extend|promot|graduat|reduc|document|refactor|clean|migrat|log\b|compile)|^\[(?:feature|enhancement)\]|^(?:feat|perf)\b|\b(?:built with|now supports?|can now)\b/i;

/** Upstream's own word comes first, then the wording, then the heading. See docs/notes.md. */
export function classifyNote(entry: Entry, sentences: readonly string[], gates: readonly GateMention[]): Verdict {
  const { kind, form } = entry;
  const text = sentences.join(' ');
  if (kind === 'action' || kind === 'steps' || (/required/i.test(text) && ACTION.test(text)))
    return { category: 'action' };
  if (kind === 'known-issue') return { category: 'known-issue' };
  if (kind === 'requirement') return { category: 'requirement' };
  if (kind === 'security' && form === 'section') return { category: 'security' };
  if (form === 'prose' && kind !== 'breaking' && WARNING.test(text) && !BREAKING.test(text))
    return { category: 'known-issue' };
  const isSecurity = kind === 'security' || SECURITY.test(text);
  if (kind !== 'breaking' && isForDevelopers(sentences)) return { category: isSecurity ? 'security' : 'routine' };

  const change = findChange(
    gates.length > 0 ? sentences.filter((sentence) => !isAboutGate(sentence, gates)) : sentences,
  );
  if (kind === 'breaking' || (/break|compatible|!:|⚠|:warning:|💥/i.test(text) && BREAKING.test(text))) {
    return { category: 'breaking', topic: change?.topic ?? topicOf(text), sentence: change?.sentence };
  }
  if (kind === 'internal') return { category: isSecurity ? 'security' : 'routine' };
  const requirement = /\d\.\d/.test(text) ? sentences.find((sentence) => REQUIREMENT.test(sentence)) : undefined;
  if (requirement && !FIX.test(requirement)) return { category: 'requirement', sentence: requirement };
  if (change) return { category: 'change', ...change };
  if (isSecurity) return { category: 'security' };
  const isFix = FIX.test(sentences[0] ?? '');
  if (gates.some(({ change }) => change !== 'mentioned')) return { category: 'feature-gate' };
  const deprecation = isFix ? undefined : sentences.find((sentence) => DEPRECATION.test(sentence));
  if (deprecation) return { category: 'deprecation', sentence: deprecation };
  if (kind === 'removal' || /^\[change\b/i.test(text)) return { category: 'change', topic: topicOf(text) };
  if (kind === 'deprecation') return { category: 'deprecation' };
  if (isFix || kind === 'fix') return { category: 'fix' };
  return { category: kind === 'feature' || kind === 'highlights' || ROUTINE.test(text) ? 'routine' : 'unclassified' };
}

function isAboutGate(sentence: string, gates: readonly GateMention[]): boolean {
  const namesGate =
    /\bgates?\b|\bfeature\b/i.test(sentence) || gates.slice(0, 20).some(({ name }) => sentence.includes(name));
  return (
    namesGate &&
    !/(?<![\w-])--(?!feature-gates)[a-z]|\b(?<!feature[ -])(?:flags?|metrics?|annotations?|labels?)\b[^.]{0,40}\b(?:removed|renamed)/.test(
      sentence,
    )
  );
}
