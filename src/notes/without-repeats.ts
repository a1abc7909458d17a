import type { Note } from '../planner/release-notes.ts';
import type { Entry } from './collect-entries.ts';
import { ownReferences } from './own-references.ts';

export type EntryFilter = (entries: readonly Entry[]) => Entry[];

/** Drops from a pre-release what its final release says again, which in Kubernetes' changelogs is two notes in five. */
export function withoutRepeats(final: readonly Note[]): EntryFilter {
  const prs = new Set<number>();
  for (const note of final) for (const pr of note.prs) prs.add(pr);
  return (entries) => entries.filter(({ text }) => !ownReferences(text).prs.some((pr) => prs.has(pr)));
}
