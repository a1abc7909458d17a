import { mkdirSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';

const [FIRST_MINOR, LAST_MINOR] = [20, 36];
const MINORS = LAST_MINOR - FIRST_MINOR + 1;

/**
 * Writes Kubernetes' changelogs several times over, as ever later minors. Each copy has its own pull requests and
 * wording, or it would be merged with the others as a backport. Gives the last minor.
 */
export function multiplyChangelogs(source: string, target: string, copies: number): string {
  mkdirSync(target);
  for (const name of readdirSync(source)) {
    const text = readFileSync(join(source, name), 'utf8');
    for (let copy = 0; copy < copies; copy++) {
      const shifted = (original: string): string =>
        original.replace(/\b(v?1\.)([23]\d)\b/g, (_, major: string, minor: string) => major + (+minor + copy * MINORS));
      const distinct = text.replace(/(#|pull\/)(?=\d{5})/g, `$1${copy}`).replace(/ the /g, ` th${copy} `);
      writeFileSync(join(target, shifted(name)), copy === 0 ? text : shifted(distinct));
    }
  }
  return `1.${LAST_MINOR + (copies - 1) * MINORS}`;
}
