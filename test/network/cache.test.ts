import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { json } from './github.ts';
import { coverage, online, paths, required, statuses } from './online.ts';
import { action, builtIn, changelogOf, nextMinorOf, release, SPOOL, WIDGET, widget } from './repos.ts';

describe.concurrent('the cache', () => {
  it('answers a second plan with no request, and undici is loaded only to make one', async () => {
    const { plan } = await online({ 'acme/widget': widget('changelog') });
    expect(await plan(...WIDGET, '--offline')).toMatchObject({ requests: [], loadedUndici: false, complete: false });
    const cold = await plan(...WIDGET);
    expect(cold).toMatchObject({ loadedUndici: true, complete: true, warnings: [] });
    const same = { stdout: cold.stdout, requests: [], loadedUndici: false };
    expect(await plan(...WIDGET)).toMatchObject(same);
    expect(await plan(...WIDGET, '--offline')).toMatchObject(same);
  });

  it('is rechecked by ETag after six hours or with --refresh, and is then fresh again', async () => {
    const repo = widget('changelog');
    const { plan, after } = await online({ 'acme/widget': repo });
    await plan(...WIDGET);
    after(5.9);
    expect(statuses(await plan(...WIDGET))).toEqual([]);
    after(6.1);
    expect(statuses(await plan(...WIDGET))).toEqual([304, 304, 304]);
    expect(statuses(await plan(...WIDGET))).toEqual([]);
    repo.files!['CHANGELOG.md'] = repo.files!['CHANGELOG.md']!.replace('spool', 'queue');
    const refreshed = await plan(...WIDGET, '--refresh');
    expect(statuses(refreshed)).toEqual([304, 304, 200]);
    expect(required(refreshed)).toEqual([expect.stringContaining('queue folder')]);
  });

  it('does not hide a release that came out since: at once by name, within the hour as "latest"', async () => {
    const repo = widget('changelog');
    const { plan, after } = await online({ 'acme/widget': repo });
    const publish = (version: string) => {
      repo.releases.unshift(release(version, null));
      repo.files!['CHANGELOG.md'] = changelogOf([release(version)]) + repo.files!['CHANGELOG.md'];
    };
    await plan(...WIDGET);
    publish('1.1.2');
    expect(coverage(await plan('acme/widget', '1.1.1', '1.1.2'))).toEqual(['1.1.2 notes']);
    publish('1.1.3');
    after(1.1);
    expect(coverage(await plan('acme/widget', '1.1.2', 'latest'))).toEqual(['1.1.3 notes']);
  });

  it('finds the file of a release that came out since its folder was listed', async () => {
    const files: Record<string, string> = { 'CHANGELOG/CHANGELOG-1.1.md': changelogOf(widget('releases').releases) };
    const repo = { ...widget('changelog'), files };
    const { plan } = await online({ 'acme/widget': repo });
    await plan(...WIDGET);
    repo.releases.unshift(release('1.2.0', null));
    files['CHANGELOG/CHANGELOG-1.2.md'] = changelogOf([release('1.2.0')]);
    expect(coverage(await plan('acme/widget', '1.1.1', '1.2.0'))).toEqual(['1.2.0 notes']);
    expect((await plan('acme/widget', '1.1.1', '1.2.0')).requests).toEqual([]);
  });

  it('is fetched again where it is damaged', async () => {
    const { plan, cacheFiles } = await online({ 'acme/widget': widget('changelog') });
    const cold = await plan(...WIDGET);
    const damages = [() => '', (text: string) => text.slice(0, -20), (text: string) => text.replace('1.1.0', '1.7.0')];
    const files = cacheFiles().sort((a, b) => +a.includes('releases') - +b.includes('releases'));
    expect(files).toHaveLength(damages.length);
    files.forEach((file, at) => writeFileSync(file, damages[at]!(readFileSync(file, 'utf8'))));
    const again = await plan(...WIDGET);
    expect(statuses(again)).toEqual([200, 200, 200]);
    expect(again.stdout).toBe(cold.stdout);
  });

  it('costs only a warning when it cannot be written', async () => {
    const { plan, write } = await online({ 'acme/widget': widget('changelog') });
    write('cache', 'a file, not a folder');
    expect(await plan(...WIDGET)).toMatchObject({
      complete: true,
      warnings: [expect.stringMatching(/^Cannot write the cache in .*Set UPLAN_CACHE_DIR/)],
    });
  });

  it("is in the user's cache folder by default", async () => {
    const { plan, env, path, cacheFiles } = await online({ 'acme/widget': widget('releases') });
    Object.assign(env, { UPLAN_CACHE_DIR: '', HOME: path('home') });
    await plan(...WIDGET);
    env.UPLAN_CACHE_DIR = path(process.platform === 'darwin' ? 'home/Library/Caches/uplan' : 'home/.cache/uplan');
    expect(cacheFiles()).toHaveLength(2);
  });

  it("does not take one server's repository for another's", async () => {
    const first = await online({ 'acme/widget': widget('releases') });
    const releases = [release('1.1.1'), release('1.1.0', action('Rotate the signing key.')), release('1.0.0')];
    const second = await online({ 'acme/widget': { releases } });
    second.env.UPLAN_CACHE_DIR = first.env.UPLAN_CACHE_DIR!;
    await first.plan(...WIDGET);
    expect(required(await second.plan(...WIDGET))).toEqual([expect.stringContaining('signing key')]);
  });
});

describe.concurrent('uplan sync', () => {
  it('fills a folder that gives the same plans on a machine with no network', async () => {
    const next = nextMinorOf('kueue');
    const repos = { ...builtIn('kueue', [release(next, action(SPOOL))]), ...builtIn('kubernetes') };
    const { run, plan, env, path, after, github } = await online({ ...repos, ...builtIn('kubespray') });
    const synced = await run('sync');
    expect(synced).toMatchObject({ status: 0 });
    expect(synced.stdout.match(/: notes of (\d+) of \1 releases/g)).toHaveLength(3);
    expect(synced.stdout).toContain(`The cache is in ${path('cache')}`);
    expect(paths(synced).filter((each) => each.startsWith('api')).length).toBeLessThan(15);
    const connected = await plan('kueue', '0.19.2', 'latest');

    cpSync(path('cache'), path('carried'), { recursive: true });
    rmSync(path('cache'), { recursive: true });
    await github.stop();
    Object.assign(env, { UPLAN_OFFLINE: '1', UPLAN_CACHE_DIR: path('carried') });
    Object.assign(env, { UPLAN_GITHUB_API: '', UPLAN_GITHUB_RAW: '' });
    after(24 * 30);
    const carried = await plan('kueue', '0.19.2', 'latest');
    expect(carried).toMatchObject({ to: next, complete: true, items: connected.items, loadedUndici: false });
    expect(carried.warnings).toEqual([expect.stringMatching(/^uplan is offline\. Stale, from the cache of \d{4}-/)]);
    const bundled = await plan('kubespray', '2.24.1', '2.27.0');
    expect(new Set(bundled.reading.map((each) => `${each.project} ${each.coverage}`))).toEqual(
      new Set(['kubespray notes', 'kubernetes notes']),
    );
  });

  it('takes any repository, asks again however fresh the cache is, and fails if it falls short', async () => {
    const { run, plan, github } = await online({ 'acme/widget': widget('changelog') });
    expect((await run('sync', 'acme/widget')).stdout).toContain('notes of 3 of 3 releases');
    github.breakWith(() => json(503, {}));
    expect(await run('sync', 'acme/widget')).toMatchObject({
      status: 2,
      stderr: expect.stringMatching(/HTTP 503.*The cache is not complete; run "uplan sync acme\/widget" again/),
    });
    expect(await plan(...WIDGET)).toMatchObject({ complete: true, requests: [] });
    expect(await run('sync', '--offline')).toMatchObject({ status: 2, requests: [] });
  });
});
