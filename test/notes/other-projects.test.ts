import { describe, expect, it } from 'vitest';
import { parseNotes } from '../../src/notes/parse-notes.ts';
import { lines, noteOf, notesOf } from './notes-of.ts';

const categories = (...parts: string[]) => notesOf(...parts).map(({ category }) => category);

describe('labels in place of headings', () => {
  it.each(['BREAKING CHANGES:', 'Breaking changes:', '**Breaking changes**', ':warning: **Breaking changes:**'])(
    'opens a section at %s',
    (label) => expect(categories('### Queues', '', label, '- Ages are in seconds.')).toEqual(['breaking']),
  );

  it.each(['Changes:', 'Other notable changes:', 'Fixes:'])('ends a warning at %s', (label) => {
    const notes = notesOf('KNOWN ISSUES:', '* Drains hang.', '', label, '', '* Fixed a leak.');
    expect(notes.map(({ category, text }) => [category, text])).toEqual([
      ['known-issue', 'Drains hang.'],
      ['fix', 'Fixed a leak.'],
    ]);
  });

  it('leaves a label under a warning heading in the warning', () => {
    expect(categories('## Breaking changes', '### Queues', '', 'Features:', '- Ages are in seconds.')).toEqual([
      'breaking',
    ]);
  });

  it('lets a sentence announce its list', () => {
    expect(
      categories('Mind the following breaking changes:', '- Ages are in seconds.', '', 'Also:', '- Fixed a leak.'),
    ).toEqual(['breaking', 'fix']);
  });

  it('keeps bare names with the sentence that leads to them', () => {
    const [removal, fix] = notesOf('Two flags were removed:', '- `--old-port`', '- `--old-host`', '- Fixed a leak.');
    expect(removal!.triggers.map(({ name }) => name)).toEqual(['--old-port', '--old-host']);
    expect(fix!.category).toBe('fix');
  });
});

describe('headings', () => {
  it.each([
    ['Important Notes', 'breaking'],
    ['🛑 Behavior changes 🛑', 'breaking'],
    ['⚠️ Skip Release ⚠️', 'known-issue'],
    ['Upgrade notice', 'action'],
    ['Breaking changes\n#### API changes', 'breaking'],
    ['Major Changes', 'unclassified'],
  ])('%s', (heading, category) => expect(noteOf('Ages are in seconds.', heading).category).toBe(category));

  it('takes "Major Changes" for breaking in a new major', () => {
    const [release] = parseNotes(lines('## 3.0.0', '### Major Changes', '- 1a2b3c4: Ages are in seconds.'));
    expect(release!.notes).toMatchObject([{ category: 'breaking', title: 'Ages are in seconds' }]);
  });

  it('reads a version with a dot after its v', () => {
    expect(parseNotes(lines('## Unreleased', '## v.2.6.1', '- Fixed a leak.'))[0]!.version).toBe('2.6.1');
  });

  it.each([
    ['**Release date:** 2025-03-04', '2025-03-04'],
    ['_Released on March 4, 2025_', '2025-03-04'],
    ['Support ends on 2025-03-04.', undefined],
  ])('dates a release by the line %s', (line, date) => {
    expect(parseNotes(lines('## 1.2.0', '', line, '', '- Fixed a leak.'))[0]!.date).toBe(date);
  });

  it("finds no note in a template's placeholder", () => {
    expect(notesOf('### Breaking Changes', '- TODO ([#XXX](https://example.com/pull/XXX))')).toEqual([]);
  });
});

describe('what stands around the words', () => {
  it.each([
    '[#12](https://github.com/a/b/pull/12) Remove the `--old-port` flag (@ann / @bo)',
    '[#12](https://github.com/a/b/pull/12) [`1a2b3c4`](https://github.com/a/b/commit/1a2b3c4) Thanks [@ann](https://github.com/ann)! - Remove the `--old-port` flag',
    '🔥 Remove the `--old-port` flag [GH-12](https://github.com/a/b/pull/12)',
    'Remove the `--old-port` flag. [#12](https://github.com/a/b/pull/12) _@ann_',
    'Add JSON logs\n  Remove the `--old-port` flag (#12)',
  ])('%s', (text) => {
    expect(noteOf(text)).toMatchObject({ category: 'change', title: 'Remove the --old-port flag', prs: [12] });
  });
});

describe('wordings', () => {
  it.each([
    ['Set `audit.enabled` to false by default.', 'change'],
    ['Default to a non-root user.', 'change'],
    ['`widget migrate` has been decommissioned.', 'change'],
    ['Changed `queue.policy` from `Lax` to `Strict`.', 'change'],
    ['The region is now a required variable.', 'change'],
    ['chore: remove the `--old-port` flag', 'change'],
    ['chore(deps): drop support for Node 18', 'change'],
    ['Helm 3.9+ now required', 'requirement'],
    ['Raised the required version of the provider to 5.2.', 'requirement'],
    ['In the next minor release the default store will be changed.', 'deprecation'],
    ['The chart will stop supporting `--keep-old` in a future release.', 'deprecation'],
    ['Switch to the non-deprecated client.', 'unclassified'],
    ['Remove the `--old-port` flag from `widget --help` output.', 'unclassified'],
    ['Changed `widget-proxy` to skip idle links.', 'unclassified'],
    ['Default `sidecar` version updated to v1.7.4', 'routine'],
    ['Require Go 1.24+ to build the agent.', 'routine'],
    ['Devtools/Tilt: remove the `debug` option', 'routine'],
  ])('%s', (text, category) => expect(noteOf(text).category).toBe(category));

  it('tells the compiler from a breaking change, and a removal from a deprecation', () => {
    expect(noteOf('Programs that import it must be built with Go version 1.22.', 'Breaking Changes').category).toBe(
      'routine',
    );
    expect(noteOf('Removed [widgetctl dump](https://github.com/a/b/pull/3).', 'Deprecations').category).toBe('change');
  });

  it('finds gates with names in lower case', () => {
    expect(
      noteOf('Feature gates `agent.ties` and `agent.lanes` are promoted to beta, and enabled by default.').gates,
    ).toEqual(['agent.ties', 'agent.lanes'].map((name) => ({ name, change: 'changed', stage: 'beta', default: true })));
  });

  it.each([
    ['Reverts the change made in v1.30.1 to redirects.', ['1.30.1']],
    ['Reverts a breaking change to mounts in v1.30.0-v1.30.1.', ['1.30.0']],
    ['Reverts the new cache, which broke custom domains.', []],
    ['This patch release addresses an issue with logins introduced in v1.30.0.', ['1.30.0']],
    ['Revert the new icon.', undefined],
  ])('blames a release: %s', (text, since) => expect(noteOf(text).regression?.since).toEqual(since));
});

describe('a page copied without its bullets', () => {
  const titled = (...parts: string[]) => notesOf(...parts).map(({ category, title, prs }) => [category, title, ...prs]);

  it("has a note a line in GitHub's generated notes", () => {
    expect(
      titled(
        'acme / widget',
        '⚠️ Breaking Changes',
        'Ages are in seconds by @ann in #10',
        'ports start at 9000 by @bo in #11',
        "What's Changed",
        'Fix a leak by @bo in #13',
        'api: the timeout now defaults to 30s (#14)',
        'New Contributors',
        '@bo made their first contribution in #11',
        'Assets 4',
        'Remove the --old-port flag',
      ),
    ).toEqual([
      ['breaking', 'Ages are in seconds', 10],
      ['breaking', 'ports start at 9000', 11],
      ['fix', 'Fix a leak', 13],
      ['change', 'api: the timeout now defaults to 30s', 14],
    ]);
  });

  it('keeps a wrapped line with its note', () => {
    expect(titled('Changes', 'Removed the --old-port', 'flag.', 'Fixed a leak.')).toEqual([
      ['change', 'Removed the --old-port flag'],
      ['fix', 'Fixed a leak'],
    ]);
  });

  it('keeps steps whole', () => {
    expect(notesOf('Upgrading steps', 'Stop the agent.', 'Start it again.')).toHaveLength(1);
  });
});

describe('generated markup', () => {
  it('reads a folded section', () => {
    const notes = notesOf(
      '## Notes',
      '',
      '<details><summary>Breaking changes</summary>',
      '',
      '- Ages are in seconds',
      '</details>',
    );
    expect(notes).toMatchObject([{ category: 'breaking', title: 'Ages are in seconds' }]);
  });

  it('lists a breaking change once where its commit repeats it', () => {
    const note = '* Remove the `--old-port` flag (#5)';
    const commit = '([1a2b3c4](https://github.com/a/b/commit/1a2b3c4))';
    expect(
      categories(
        '### BREAKING CHANGES',
        note,
        '### Features',
        `${note.replace('#5', '[#5](https://github.com/a/b/issues/5)')} ${commit}`,
      ),
    ).toEqual(['breaking']);
  });
});
