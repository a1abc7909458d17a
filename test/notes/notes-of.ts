import { parseNotes } from '../../src/notes/parse-notes.ts';

export const lines = (...parts: string[]) => parts.join('\n');

export const notesOf = (...parts: string[]) => parseNotes(lines(...parts), { version: '1.30.2' })[0]!.notes;

/** One bullet under a heading that says nothing about it. */
export const noteOf = (text: string, heading = 'Other') => notesOf(`### ${heading}`, `- ${text}`)[0]!;
