import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { describe, it } from 'vitest';

export const root = join(import.meta.dirname, '..');
export const shared = join(root, '..', 'shared');
export const upstream = (...parts: string[]) => join(shared, 'upstream', ...parts);

/** A suite that needs something outside the repository: skipped with a message without it, and a failure in CI. */
export function describeWith(what: string, present: boolean, name: string, suite: () => void) {
  if (present) return describe(name, suite);
  return it(name, ({ skip }) => {
    if (process.env.UPLAN_FULL_TESTS) throw new Error(`${what} is missing`);
    process.stderr.write(`Skipped "${name}": it needs ${what}.\n`);
    skip(`needs ${what}`);
  });
}

export function describeUpstream(name: string, suite: () => void) {
  return describeWith("upstream's files in ../shared", existsSync(upstream()), name, suite);
}
