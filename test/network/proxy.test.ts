import { execFileSync, spawnSync } from 'node:child_process';
import { beforeAll, expect, it } from 'vitest';
import { describeWith } from '../shared.ts';
import { online } from './online.ts';
import { startProxy } from './proxy.ts';
import { WIDGET, widget } from './repos.ts';

const LOGIN = 'ann:p@ss-word';

describeWith('openssl', spawnSync('openssl', ['version']).status === 0, 'https and proxies', () => {
  let pem = '';
  beforeAll(() => {
    const key = '-newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -keyout -';
    const args = `req -x509 ${key} -days 1 -subj /CN=test -addext subjectAltName=IP:127.0.0.1`;
    pem = execFileSync('openssl', args.split(' '), { encoding: 'utf8', stdio: 'pipe' });
  });

  async function behindProxy(options: { login?: string } = {}) {
    const site = await online({ 'acme/widget': widget('changelog') }, { key: pem, cert: pem });
    const hosts = [site.github.api.host, site.github.raw.host];
    const proxy = await startProxy({ ...options, allowed: hosts });
    site.write('ca.pem', pem);
    Object.assign(site.env, { NODE_EXTRA_CA_CERTS: site.path('ca.pem'), HTTPS_PROXY: `http://${proxy.host}` });
    const tunnels = () => [...new Set(proxy.seen.splice(0).map(({ url }) => url))];
    return { ...site, proxy, hosts, tunnels };
  }

  it.concurrent('goes through HTTPS_PROXY, which never sees the token, except to hosts in NO_PROXY', async () => {
    const { plan, env, proxy, hosts, tunnels } = await behindProxy();
    env.GITHUB_TOKEN = 'made-up-token';
    expect(await plan(...WIDGET)).toMatchObject({ complete: true, warnings: [] });
    expect(proxy.seen.flatMap(({ rawHeaders }) => rawHeaders).join()).not.toContain('made-up-token');
    expect(tunnels()).toEqual(hosts);
    env.NO_PROXY = `.example.com, ${hosts[0]}`;
    expect((await plan(...WIDGET, '--refresh')).warnings).toEqual([]);
    expect(tunnels()).toEqual([hosts[1]]);
  });

  it.concurrent(
    'takes https_proxy in lower case, with a login and no scheme, and never prints the password',
    async () => {
      const { plan, env, proxy } = await behindProxy({ login: LOGIN });
      Object.assign(env, { HTTPS_PROXY: '', https_proxy: `ann:wrong-word@${proxy.host}` });
      const refused = await plan(...WIDGET);
      expect(refused.warnings[0]).toContain('the proxy wants a user and password');
      expect(refused.stdout + refused.stderr).not.toContain('wrong-word');
      env.https_proxy = `ann:p%40ss-word@${proxy.host}`;
      expect(await plan(...WIDGET)).toMatchObject({ complete: true, warnings: [] });
    },
  );

  it.concurrent('names a proxy that is down, or is no address', async () => {
    const { plan, env, proxy } = await behindProxy();
    await proxy.stop();
    const down = await plan(...WIDGET);
    expect(down.warnings[0]).toContain('(HTTPS_PROXY is set): the connection was refused.');
    env.HTTPS_PROXY = 'http://ann:secret-word@[';
    const malformed = await plan(...WIDGET);
    expect(malformed.warnings[0]).toContain('is not an address');
    expect(malformed.stderr).not.toContain('secret-word');
    expect([...down.requests, ...malformed.requests]).toEqual([]);
  });

  it.concurrent('names NODE_EXTRA_CA_CERTS for a certificate that is not trusted', async () => {
    const { plan, env } = await behindProxy();
    delete env.NODE_EXTRA_CA_CERTS;
    expect((await plan(...WIDGET)).warnings[0]).toMatch(/not trusted.*NODE_EXTRA_CA_CERTS/);
  });
});

it('asks HTTP_PROXY for an http mirror without a tunnel, which most proxies allow only to port 443', async () => {
  const { plan, env, github } = await online({ 'acme/widget': widget('changelog') });
  const proxy = await startProxy({ allowed: [github.api.host, github.raw.host], login: LOGIN });
  env.HTTP_PROXY = `http://${proxy.host}`;
  expect((await plan(...WIDGET)).warnings[0]).toContain('the proxy wants a user and password');
  env.HTTP_PROXY = `http://ann:p%40ss-word@${proxy.host}`;
  expect(await plan(...WIDGET)).toMatchObject({ complete: true, warnings: [] });
  expect(new Set(proxy.seen.map(({ method }) => method))).toEqual(new Set(['GET']));
});
