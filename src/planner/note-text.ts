import type { Note } from './release-notes.ts';

// Backports differ in their pull request and often their author; pasted pages lose markup and spaces.
const REFERENCES = /\]\([^()\s]*\)|https?:\/\/\S+|#\d+|@[\w-]+|\[SIG [^\][]*\]/g;

export function wordsOf(note: Note): string[] {
  const text = note.text.replace(REFERENCES, ' ').toLowerCase();
  return text.match(/[\p{L}\p{N}]+/gu) ?? [text];
}

const keys = new WeakMap<Note, string>();

/** The same for the same words, whatever the markup. */
export function textKeyOf(note: Note): string {
  const key = keys.get(note) ?? wordsOf(note).join('');
  keys.set(note, key);
  return key;
}

/** Seven characters from FNV-1a. Ids are made from it, so it must never change. */
export function shortHash(text: string): string {
  let hash = 0x811c9dc5;
  for (let index = 0; index < text.length; index++) hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return (hash >>> 0).toString(36).padStart(7, '0');
}
