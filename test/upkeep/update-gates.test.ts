import { describe, expect, it } from 'vitest';
import { folderOf, widgetCatalog } from './fixture.ts';

const gate = (name: string, stage: string, on: boolean, since = '1.1') =>
  `- { name: ${name}, versionedSpecs: [{ version: '${since}', preRelease: ${stage}, default: ${on} }] }\n`;

async function gatesAfter(version: string, before: string, list: string, settings = '{}') {
  const widget = widgetCatalog({
    'upkeep.yaml': `gates: ${settings}`,
    'releases.yaml': 'releases:\n  1.1.0: {}\n  1.1.1: {}\n  1.1.2: {}\n  1.2.0: {}\n',
    'gates.yaml': before,
  });
  await widget.update(version, folderOf({ 'gates.yaml': list }));
  expect((await widget.update(version, folderOf({ 'gates.yaml': list }))).changes).toEqual([]);
  return widget.read('gates.yaml');
}

describe('updating gates', () => {
  it('adds, changes and removes gates, and leaves comments and other lines alone', async () => {
    const before = '# Sources.\nAlder:\n  1.1.0: alpha off # odd\nOak:\n  1.1.0: ga on\nYew:\n  1.1.0: beta on\n';
    const list = gate('Alder', 'Beta', true) + gate('Birch', 'Alpha', false) + gate('Yew', 'Beta', true);
    expect(await gatesAfter('1.3.0', before, list)).toBe(`# Sources.
Alder:
  1.1.0: alpha off # odd
  1.3.0: beta on
Birch:
  1.3.0: alpha off
Oak:
  1.1.0: ga on
  1.3.0: absent
Yew:
  1.1.0: beta on
`);
  });

  it('carries a backport through its own minor and not into the next', async () => {
    expect(await gatesAfter('1.1.1', '', gate('Birch', 'Alpha', false))).toBe(
      'Birch:\n  1.1.1: alpha off\n  1.2.0: absent\n',
    );
  });

  it("drops the next minor's entry once a backport makes it a repeat", async () => {
    expect(await gatesAfter('1.1.3', 'Birch:\n  1.2.0: beta on\n', gate('Birch', 'Beta', true))).toBe(
      'Birch:\n  1.1.3: beta on\n',
    );
  });

  it('keeps what is known of later patches', async () => {
    expect(await gatesAfter('1.1.1', 'Birch:\n  1.1.2: beta on\n', gate('Birch', 'Alpha', false))).toBe(
      'Birch:\n  1.1.1: alpha off\n  1.1.2: beta on\n',
    );
  });

  it('turns an inference that upstream confirms into a fact', async () => {
    const before = 'Birch:\n  1.2.0: { state: beta on, inferred: A guess. }\n';
    expect(await gatesAfter('1.2.0', before, gate('Birch', 'Beta', true))).toBe('Birch:\n  1.2.0: beta on\n');
  });

  it('follows renames, and keeps gates that the list is known to omit', async () => {
    const before = 'Elm:\n  1.1.0: beta on\nOak:\n  1.1.0: beta on\n';
    const settings = '{ renames: { OAK: Oak }, unlisted: [Elm] }';
    expect(await gatesAfter('1.3.0', before, gate('OAK', 'Beta', true), settings)).toBe(before);
  });

  it('applies a spec for a later minor only where the last spec wins', async () => {
    const list = gate('Birch', 'Alpha', false, '1.4');
    expect(await gatesAfter('1.3.0', '', list)).toBe('');
    expect(await gatesAfter('1.3.0', '', list, '{ lastSpecWins: true }')).toBe('Birch:\n  1.3.0: alpha off\n');
  });
});
