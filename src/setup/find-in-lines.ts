import { blankTemplates } from './blank-templates.ts';
import { findArguments } from './find-arguments.ts';
import { findMentions } from './find-mentions.ts';
import { partOf, record, type Passage, type Scope } from './scope.ts';

const COMMENT_LINE = /^[ \t]*(?:[#;]|\/\/).*(?:\r?\n)?/gm;
const QUOTE_OR_COMMENT = /"[^"\n]*"|'[^'\n]*'|(?<=[ \t])(?:#|\/\/ ).*|(?<=^|\s)\/\*\s(?:(?!\/\*)[^]){0,4000}?\*\//g;
const ASSIGNMENT = /(?<![\w.$-])([a-z]\w*)[ \t]*=[ \t]*(?:"([^"]*)"|'([^']*)'|\[([^[\]]*)\]|([^\s"']*))/g;

/** Reads a systemd unit, an environment file, an INI inventory, a script or a query. */
export function findInLines(passage: Passage, outer: Scope): void {
  let component = outer.component;
  for (const { 0: text, index } of logicalLines(blankTemplates(passage.text)).matchAll(/[^\r\n]+/g)) {
    const line = partOf(passage, index, text);
    // A line that starts with a flag goes on with the quoted value or the array above it.
    const scope = /^\s*["']?--/.test(text) ? { ...outer, component } : outer;
    findMentions(line, scope);
    component = findArguments(line, scope);
    for (const { 1: name = '', 2: double, 3: single, 4: list, 5: bare, index: offset } of text.matchAll(ASSIGNMENT)) {
      const values = list?.match(/[^\s"',]+/g) ?? [double ?? single ?? bare ?? ''];
      if (name.includes('_')) record(scope, { type: 'variable', name, values }, line, offset);
      record(scope, { type: 'field', name, values }, line, offset);
    }
  }
}

/** Blanks comments, joins continued lines and closes up `name = value`, with every offset unchanged. */
function logicalLines(text: string): string {
  const blank = (part: string): string => ' '.repeat(part.length);
  return text
    .replace(COMMENT_LINE, blank)
    .replace(QUOTE_OR_COMMENT, (part) => (/^["']/.test(part) ? part : blank(part)))
    .replace(/\\[ \t]*\r?\n/g, blank)
    .replace(/(?<=\w)([ \t]{1,80})=(?=[ \t])/g, '=$1');
}
