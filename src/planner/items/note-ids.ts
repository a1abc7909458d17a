import { shortHash, textKeyOf } from '../note-text.ts';
import { prsOf, type Sighting } from '../noted-changes.ts';
import type { Survey } from '../survey.ts';
import { idOf } from './make-item.ts';

/**
 * The ids that a change goes by, its own first: the lowest pull request, since backports come after the original.
 * A note with no pull request has its release and a hash of its words.
 */
export function noteIdsOf(survey: Survey, sightings: readonly Sighting[]): string[] {
  return [
    ...prsOf(sightings).map((pr) => idOf(survey, pr)),
    ...sightings.filter(({ note }) => note.prs.length === 0).map((sighting) => wordedIdOf(survey, sighting)),
  ];
}

export function wordedIdOf(survey: Survey, { version, note }: Sighting): string {
  return idOf(survey, version, shortHash(textKeyOf(note)));
}
