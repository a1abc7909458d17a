import { textKeyOf } from './note-text.ts';
import type { Note, ReleaseNotes } from './release-notes.ts';
import { compare, finalOf, isPreRelease } from './versions.ts';

/**
 * One set of notes for each final release, in version order. A release that came from two sources is joined, and a
 * pre-release's notes go to its release unless that repeats them: etcd's .0, for one, does not.
 */
export function mergeNotes(releases: readonly ReleaseNotes[]): Map<string, ReleaseNotes> {
  const merged = new Map<string, { release: ReleaseNotes & { notes: Note[] }; seen: Set<string> }>();
  const finals = releases.filter(({ version }) => !isPreRelease(version)).sort((a, b) => compare(a.version, b.version));
  for (const source of [...finals, ...releases.filter(({ version }) => isPreRelease(version))]) {
    const version = finalOf(source.version);
    if (!merged.has(version)) {
      // A pre-release alone does not show what its release will hold.
      if (isPreRelease(source.version)) continue;
      merged.set(version, { release: { ...source, notes: [] }, seen: new Set() });
    }
    const { release, seen } = merged.get(version)!;
    const fresh = source.notes.filter((note) => !identitiesOf(note).some((identity) => seen.has(identity)));
    for (const note of fresh) {
      release.notes.push(note);
      for (const identity of identitiesOf(note)) seen.add(identity);
    }
  }
  return new Map([...merged].map(([version, { release }]) => [version, release]));
}

function identitiesOf(note: Note): string[] {
  return [textKeyOf(note), ...note.prs.map((pr) => `#${pr}`)];
}
