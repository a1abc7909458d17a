import { execFile } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect } from 'vitest';
import type { Plan } from '../../src/planner/plan.ts';
import { command, workspace } from '../cli/run.ts';
import { startGithub, type Repo, type Request } from './github.ts';

export const HOUR_MS = 3_600_000;

// Loaded before the command: it moves the clock, and tells whether undici, which sets this symbol, was loaded.
const PRELOAD = `
const now = Date.now;
Date.now = () => now() + Number(process.env.LATER_MS ?? 0);
process.on('exit', () => {
  const loaded = Symbol.for('undici.globalDispatcher.1') in globalThis;
  require('node:fs').writeFileSync('loaded-undici', String(loaded));
});`;

export interface Outcome {
  readonly status: number;
  readonly stdout: string;
  readonly stderr: string;
  /** Those of this run. */
  readonly requests: Request[];
  readonly loadedUndici: boolean;
}

/** A workspace whose command talks to a GitHub of its own. Variables set in `env` hold for later runs. */
export async function online(repos: Record<string, Repo>, tls?: Parameters<typeof startGithub>[1]) {
  const github = await startGithub(repos, tls);
  const { path, write } = workspace({ 'preload.cjs': PRELOAD });
  const env: Record<string, string> = { ...github.env, UPLAN_CACHE_DIR: path('cache'), UPLAN_DEBUG: '1' };

  function run(...args: string[]): Promise<Outcome> {
    const earlier = github.requests.length;
    const options = { cwd: path(''), env, maxBuffer: 2 ** 28, timeout: 30_000 };
    return new Promise((resolve) =>
      execFile(process.execPath, ['-r', './preload.cjs', command, ...args], options, (error, stdout, stderr) =>
        resolve({
          status: error ? Number(error.code ?? -1) : 0,
          stdout,
          stderr,
          requests: github.requests.slice(earlier),
          loadedUndici: existsSync(path('loaded-undici')) && readFileSync(path('loaded-undici'), 'utf8') === 'true',
        }),
      ),
    );
  }

  const cacheFiles = () =>
    readdirSync(env.UPLAN_CACHE_DIR!, { recursive: true, withFileTypes: true })
      .filter((entry) => entry.isFile())
      .map((entry) => join(entry.parentPath, entry.name));

  return {
    github,
    env,
    path,
    write,
    run,
    async plan(...args: string[]): Promise<Plan & Outcome> {
      const outcome = await run(...args, '--json');
      expect(outcome.status, outcome.stderr).toBe(0);
      return { ...JSON.parse(outcome.stdout), ...outcome };
    },
    /** Later runs believe that this much time has passed. */
    after: (hours: number) => void (env.LATER_MS = String(hours * HOUR_MS)),
    cacheFiles,
    cacheText: () => cacheFiles().map((file) => readFileSync(file, 'utf8')),
  };
}

export const coverage = ({ reading }: Plan) => reading.map((each) => `${each.version} ${each.coverage}`);
export const required = ({ items }: Plan) => items.filter((item) => item.required).map(({ title }) => title);
export const statuses = ({ requests }: Outcome) => requests.map(({ response }) => response.statusCode);
export const paths = ({ requests }: Outcome) => requests.map(({ host, path }) => `${host} ${path}`);
