import { existsSync, statSync } from 'node:fs';
import { extname, resolve } from 'node:path';
import type { Knowledge } from '../planner/knowledge.ts';
import type { Plan } from '../planner/plan.ts';
import { isOpen } from '../planner/rows.ts';
import { itemsById } from '../planner/select-items.ts';
import { UserError } from '../planner/user-error.ts';
import { readTasks } from '../report/markdown/read-ticks.ts';
import { renderRunbook } from '../report/markdown/runbook.ts';
import { fileProblem } from '../sources/file-problem.ts';
import { readText } from '../sources/read-text.ts';
import { replaceFile } from '../sources/replace-file.ts';

export function runbookOf(plan: Plan, knowledge: readonly Knowledge[]): string[] {
  return renderRunbook(plan, new Map(knowledge.map(({ catalog }) => [catalog.project.name, catalog.project.repo])));
}

/** Writes `plan.md`, then `plan.part2.md` and so on if needed, and gives the paths written. */
export function exportRunbook(plan: Plan, knowledge: readonly Knowledge[], path: string, acksPath: string): string[] {
  if (resolve(path) === resolve(acksPath)) {
    throw new UserError(`${path} is the acknowledgement file. Export to another, such as upgrade.md.`);
  }
  const extension = extname(path);
  const stem = path.slice(0, path.length - extension.length);
  return runbookOf(plan, knowledge).flatMap((part, index) => {
    const file = index === 0 ? path : `${stem}.part${index + 1}${extension}`;
    try {
      const backup = keepUnreadTicks(file, plan);
      replaceFile(file, part);
      return backup ? [file, backup] : [file];
    } catch (error) {
      if (error instanceof UserError) throw error;
      throw new UserError(`Cannot write ${file}: ${fileProblem(error)}. Export to another path.`);
    }
  });
}

/** Boxes that someone ticked in an earlier export are recorded nowhere else, so that file is kept as a .bak. */
function keepUnreadTicks(file: string, plan: Plan): string | undefined {
  if (!existsSync(file) || !statSync(file).isFile()) return undefined;
  const earlier = readText(file);
  const itemsOf = itemsById(plan);
  if (!readTasks(earlier).some(({ id, status }) => status && itemsOf(id).some(isOpen))) return undefined;
  replaceFile(`${file}.bak`, earlier);
  return `${file}.bak`;
}
