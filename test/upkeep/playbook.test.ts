import { describe, expect, it } from 'vitest';
import { cloneOf, widgetCatalog } from './fixture.ts';

const upkeep = String.raw`
requires:
  - { name: ansible-core, file: check.yml, pattern: 'least: (\S+)\s+below: (\S+)', range: '>=$1 <$2' }
ansibleDefaults:
  files: [roles/*/defaults/*.yml]
  bundled: { minors: 3, minor: this_minor, nextMinor: next_minor }
  components: { store: store_version, cli: cli_version, engine: engine_version, dns: dns_tag, mesh: mesh_version }
distributions: { file: README.md, heading: Systems, renames: { Bookworm: 12, Bullseye: 11 } }
variables: { definedIn: ['roles/*/defaults/**', 'inventory/**'], usedIn: ['roles/**'], refused: { file: check.yml, list: banned } }
`;

const defaults = `
kubelet_sums: { amd64: { 1.31.2: a, 1.31.1: b, 1.29.0: c } }
cli_sums: { amd64: { 1.32.0: a, 1.31.1: b, 1.30.0: c } }
kube_version: "{{ (kubelet_sums['amd64'] | dict2items)[0].key }}"
cli_version: "{{ (cli_sums.amd64.keys() | select('version', next_minor, '<'))[0] }}"
store_by_minor: { '1.31': 3.5.9, '1.30': 3.5.7 }
store_version: '{{ store_by_minor[this_minor] }}'
engine_version: 20.10
dns_version: 1.9.3
dns_tag: 'v{{ dns_version }}'
`;

const before = {
  'roles/base/defaults/main.yml': `${defaults}mesh_version: 1.0.0\nold_switch: true\nstill_read: 1\n`,
  'roles/base/tasks/main.yml': '- debug: { msg: "{{ sample_only }} {{ still_read }}" }\n',
  'inventory/all.yml': '# sample_only: 1\n# never_read: 1\n',
};

const after = {
  'roles/base/defaults/main.yml': defaults,
  'roles/base/tasks/main.yml': '- debug: { msg: "{{ still_read | default(1) }} {{ old_switch_two }}" }\n',
  'check.yml': 'vars:\n  least: 2.16.4\n  below: 2.17.0\n  banned:\n    - pod_path # since 1.2\n  other:\n    - kept\n',
  'README.md': `## Systems

- **Debian** Bookworm, Bullseye
- **Rocky Linux** [9, 10](docs/rocky.md) (see [notes](docs/notes.md))
- **CoreOS** (experimental)

## Add-ons

- **Mesh** 1
`,
};

describe('updating a playbook project', () => {
  it('reads the requirement, default versions and distributions', async () => {
    const widget = widgetCatalog({ 'upkeep.yaml': upkeep });
    await widget.update('1.2.0', cloneOf({ 'v1.1.0': before, 'v1.2.0': after }));
    expect(widget.read('releases.yaml')).toBe(`releases:
  1.1.0: {}
  1.2.0:
    date: 2026-03-02
    requires: { ansible-core: '>=2.16.4 <2.17.0' }
    bundled: { default: 1.31.2, supports: '>=1.29.0 <1.32.0' }
    components:
      store: 3.5.9
      cli: 1.31.1
      engine: 20.10
      dns: 1.9.3
    distributions:
      - Debian 11
      - Debian 12
      - Rocky Linux 9
      - Rocky Linux 10
      - CoreOS
`);
  });

  it('records vanished and refused variables once', async () => {
    const widget = widgetCatalog({ 'upkeep.yaml': upkeep });
    const clone = cloneOf({ 'v1.1.0': before, 'v1.2.0': after });
    await widget.update('1.2.0', clone);
    expect((await widget.update('1.2.0', clone)).changes).toEqual([]);
    expect(widget.read('variables.yaml')).toBe(`- removed: 1.2.0
  names:
    - mesh_version
    - old_switch
    - sample_only
  link: https://github.com/example/widget/compare/v1.1.0...v1.2.0
- removed: 1.2.0
  names: [pod_path]
  fatal: true
  link: https://github.com/example/widget/compare/v1.1.0...v1.2.0
`);
  });

  it('points out a variable that comes back', async () => {
    const widget = widgetCatalog({ 'upkeep.yaml': upkeep });
    const clone = cloneOf({ 'v1.1.0': before, 'v1.2.0': after, 'v1.2.1': { ...after, ...before } });
    await widget.update('1.2.0', clone);
    expect((await widget.update('1.2.1', clone)).byHand).toContain(
      'old_switch is back. Give its entry "restored: 1.2.1".',
    );
  });

  it('refuses a version that it cannot work out, and writes nothing', async () => {
    const widget = widgetCatalog({ 'upkeep.yaml': upkeep });
    const odd = { ...after, 'roles/base/defaults/main.yml': defaults.replace('20.10', '"{{ 1 if a else 2 }}"') };
    await expect(widget.update('1.2.0', cloneOf({ 'v1.2.0': odd }))).rejects.toThrow(
      /engine_version does not come out as a version/,
    );
    expect(widget.read('releases.yaml')).toBe('releases:\n  1.1.0: {}\n');
  });
});
