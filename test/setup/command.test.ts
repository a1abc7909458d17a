import { describe, expect, it } from 'vitest';
import { workspace } from '../cli/run.ts';
import { findingsOf } from './findings-of.ts';

const scheduler = 'apiVersion: kubescheduler.config.k8s.io/v1beta3\nkind: KubeSchedulerConfiguration\n';
const cronJob = 'apiVersion: batch/v1beta1\nkind: CronJob\n';

function scan(text: string, ...upgrade: string[]) {
  return workspace({ setup: text }).plan(...upgrade, '--scan', 'setup');
}

describe('--scan', () => {
  it('reports an old configuration file once, as one that stops its component', () => {
    const plan = scan(scheduler, 'k8s', '1.28', '1.29');
    expect(findingsOf(plan)).toEqual(['setup:1 k8s-119994']);
    expect(plan.items[0].matches[0].consequence).toContain('kube-scheduler refuses it and will not start');
  });

  it('reports a removed flag once, and says that its component stops', () => {
    const plan = scan('KUBELET_EXTRA_ARGS=--keep-terminated-pod-volumes\n', 'k8s', '1.30', '1.31');
    expect(findingsOf(plan)).toEqual(['setup:1 k8s-122082']);
    expect(plan.items[0].matches[0].consequence).toContain('kubelet will not start');
  });

  it('reports a served version once, however many kinds it has', () => {
    const plan = scan('runtimeConfig:\n  resource.k8s.io/v1alpha2: "true"\n', 'k8s', '1.30', '1.31');
    expect(findingsOf(plan)).toEqual([expect.stringMatching(/^setup:2 k8s-api-resource-v1alpha2/)]);
  });

  it('reports a setting of an unknown program once, and says that it may not apply', () => {
    const values = 'extraArgs: [--log-file-max-size=3]\nfeatureGates: TTLAfterFinished=true\n';
    const matches = scan(values, 'k8s', '1.24', '1.26').items.flatMap((item) => item.matches);
    expect(matches.map(({ name }) => name).sort()).toEqual(['--log-file-max-size', 'TTLAfterFinished']);
    for (const { consequence } of matches) expect(consequence).toContain('The file does not show');
  });

  it('reads a JSON patch as what it writes', () => {
    const patch = '- op: add\n  path: /machine/kubelet/extraArgs/container-runtime\n  value: remote\n';
    expect(findingsOf(scan(patch, 'k8s', '1.26', '1.27'))).toEqual(['setup:2 k8s-flag-kubelet-container-runtime']);
  });

  it.each([
    ['false', []],
    ['true', ['setup:1 kubespray-11824', 'setup:2 kubespray-var-krew_root_dir']],
  ])("takes a removed add-on's variables by its switch, here %s", (value, expected) => {
    const inventory = `krew_enabled: ${value}\nkrew_root_dir: /opt/krew\n`;
    expect(findingsOf(scan(inventory, 'kubespray', '2.27.0', '2.28.0'))).toEqual(expected);
  });

  it.each([[[]], [['--markdown']]])('puts what is piped in first, and hides nothing, with %j', (view) => {
    const { shell, run } = workspace({ 'rendered.yaml': cronJob });
    const { stdout } = shell(`cat rendered.yaml | uplan k8s 1.24 1.25 --scan - ${view.join(' ')}`);
    const plain = run('k8s', '1.24', '1.25', ...view).stdout;
    expect(stdout).toContain('stdin:1');
    expect(stdout.indexOf('stdin:1')).toBeLessThan(stdout.indexOf('PodSecurityPolicy is removed'));
    expect(stdout.split('\n').length).toBeGreaterThan(plain.split('\n').length);
  });

  it('refuses the empty output of a command that failed', () => {
    const { status, stderr } = workspace().shell('uplan k8s 1.24 1.25 --scan <(false)');
    expect([status, stderr]).toEqual([2, expect.stringContaining('it is empty')]);
  });

  it('matches an item that is made from notes alone', () => {
    const { plan } = workspace({
      'CHANGELOG.md':
        '## v2.0.0\n\n### Breaking changes\n\n- Removed the `--old-cache-size` flag.\n\n## v1.0.0\n\n- First.\n',
      'widget.service': '[Service]\nExecStart=/usr/bin/widget --old-cache-size=5\n',
    });
    const [first] = plan('widget', '1.0.0', '2.0.0', '--notes', 'CHANGELOG.md', '--scan', 'widget.service').items;
    expect(first).toMatchObject({ origin: 'note', matches: [{ file: 'widget.service', line: 2 }] });
  });

  it.each(['--json', '--markdown', '--details'])('prints no value from a file with %s', (view) => {
    const { run } = workspace({
      'a.yaml': 'kind: Secret\nstringData:\n  a.yaml: |\n    featureGates: {TTLAfterFinished: hunter2}\n',
      'b.env': 'KUBELET_ARGS="--container-runtime=hunter2"\n',
      'c.yaml': `${cronJob}token: "hunter2\n`,
    });
    const { stdout, stderr } = run('k8s', '1.24', '1.27', '--scan', '.', view);
    for (const file of ['a.yaml', 'b.env', 'c.yaml']) expect(stdout).toContain(file);
    expect(stdout + stderr).not.toContain('hunter2');
  });
});
