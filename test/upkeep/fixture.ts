import { execFileSync } from 'node:child_process';
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { UpdateOptions } from '../../scripts/upkeep/read-release.ts';
import { updateProject } from '../../scripts/upkeep/update-project.ts';

type Files = Record<string, string>;

export function folderOf(files: Files) {
  const folder = mkdtempSync(join(tmpdir(), 'uplan-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  write(folder, files);
  return folder;
}

/** A repository with a commit for each set of files, a day apart from 2026-03-01. A key such as v1.2.0 is tagged. */
export function cloneOf(commits: Record<string, Files>) {
  const cwd = folderOf({});
  Object.entries(commits).forEach(([name, files], index) => {
    const env = {
      PATH: process.env.PATH,
      GIT_CONFIG_NOSYSTEM: '1',
      GIT_COMMITTER_DATE: `2026-03-0${index + 1}T12:00:00Z`,
    };
    const identity = ['-c', 'user.name=Test', '-c', 'user.email=test@example.com'];
    const git = (...args: string[]) => execFileSync('git', [...identity, ...args], { cwd, env, stdio: 'pipe' });
    git('init');
    git('rm', '-r', '--ignore-unmatch', '.');
    write(cwd, files);
    git('add', '.');
    git('commit', '--allow-empty', '-m', name);
    if (name.startsWith('v')) git('tag', name);
  });
  return cwd;
}

/** A catalog with one made-up project, "widget". */
export function widgetCatalog(files: Files) {
  const project = `name: widget
repo: example/widget
changelog: CHANGELOG-{minor}.md
gateLists: [gates.yaml]
bundles: { project: kubernetes, variable: kube_version }
`;
  const data = folderOf({});
  write(join(data, 'widget'), { 'project.yaml': project, 'releases.yaml': 'releases:\n  1.1.0: {}\n', ...files });
  return {
    data,
    read: (name: string) => readFileSync(join(data, 'widget', name), 'utf8'),
    update: (version: string, path: string, options: Partial<UpdateOptions> = {}) =>
      updateProject({ project: 'widget', version, path, data, ...options }),
  };
}

function write(folder: string, files: Files) {
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text);
  }
}
