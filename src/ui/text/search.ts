import chalk from 'chalk';
import { stripVTControlCharacters } from 'node:util';

// oxlint-disable-next-line no-control-regex -- splits styled text at its styles
const STYLE = /(\u001b\[[\d;]*m)/;

/** A search finds what has all of its words, in any order and letter case. */
export function wordsOf(query: string): string[] {
  return query.toLowerCase().split(/\s+/).filter(Boolean);
}

export function hasAll(text: string, words: readonly string[]): boolean {
  const lowered = text.toLowerCase();
  return words.every((word) => lowered.includes(word));
}

/** The lines where the words meet. Wrapping can part them, so two lines count as one; failing that, any word counts. */
export function matchingLines(lines: readonly string[], words: readonly string[]): number[] {
  if (words.length === 0) return [];
  const plain = lines.map((line) => stripVTControlCharacters(line));
  const startsMatch = (line: string, next: string = ''): boolean =>
    hasAll(line, words) || (hasAll(`${line} ${next}`, words) && !hasAll(next, words));
  const together = plain.flatMap((line, index) => (startsMatch(line, plain[index + 1]) ? [index] : []));
  if (together.length > 0) return together;
  return plain.flatMap((line, index) => (words.some((word) => hasAll(line, [word])) ? [index] : []));
}

export function highlight(line: string, words: readonly string[]): string {
  if (words.length === 0) return line;
  const pattern = new RegExp(words.map((word) => word.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&')).join('|'), 'gi');
  return line
    .split(STYLE)
    .map((part) => (STYLE.test(part) ? part : part.replace(pattern, (word) => chalk.inverse(word))))
    .join('');
}
