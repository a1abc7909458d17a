import { describe, expect, it } from 'vitest';
import { parseNotes } from '../../src/notes/parse-notes.ts';
import { lines } from './notes-of.ts';

const versionsIn = (text: string, options = {}) => parseNotes(text, options).map(({ version }) => version);
const summary = (text: string, options = {}) =>
  parseNotes(text, options).map(({ version, date, notes }) => [version, date, notes.map((note) => note.category)]);

const KEEP_A_CHANGELOG = lines(
  '# Changelog',
  '',
  '## [Unreleased]',
  '### Removed',
  '- The `--soon` flag.',
  '',
  '## [2.1.0] - 2025-03-04',
  '### Added',
  '- Dark mode.',
  '### Deprecated',
  '- The XML report.',
  '### Removed',
  '- Windows 7.',
  '### Fixed',
  '- A crash on start.',
  '### Security',
  '- Tokens stay out of logs.',
  '',
  '## [2.0.1] - 2025-01-02 [YANKED]',
  '### Fixed',
  '- A typo.',
  '',
  '[2.1.0]: https://example.com/compare/v2.0.1...v2.1.0',
);

describe('release headings', () => {
  it.each([
    ['## v1.2.3', '1.2.3', undefined],
    ['## V1.2.3', '1.2.3', undefined],
    ['# 1.2.3 / 2024-05-06', '1.2.3', '2024-05-06'],
    ['### [1.2.3](https://example.com/compare/v1.2.2...v1.2.3) (2024-05-06)', '1.2.3', '2024-05-06'],
    ['# Release notes for v1.2.3', '1.2.3', undefined],
    ['## 🎉 **Version 1.2.3** (May 6, 2024)', '1.2.3', '2024-05-06'],
    ['## 2024-05-06 - 1.2.3', '1.2.3', '2024-05-06'],
    ['## 1.2.3 (06/05/2024)', '1.2.3', undefined],
    ['## v1.3.0-rc.1', '1.3.0-rc.1', undefined],
    ['## 1.3.0rc1', '1.3.0-rc1', undefined],
    ['## v1.3', '1.3.0', undefined],
    ['# Widget 1.2.3', '1.2.3', undefined],
    ['1.2.3 (6 May 2024)\n------------------', '1.2.3', '2024-05-06'],
    ['v1.2.3\n======', '1.2.3', undefined],
  ])('reads %s', (heading, version, date) => {
    expect(summary(`${heading}\n\n- Fixed a crash.`)).toEqual([[version, date, ['fix']]]);
  });

  it.each(['## Unreleased', '## v1.3.0 (TBC)', '## main / unreleased', '## 1.3.0 - 2025-XX-XX'])(
    'skips %s',
    (heading) => {
      expect(summary(lines(heading, '- Removed `--a-b`.', '## v1.2.0', '- Fixed a crash.'))).toEqual([
        ['1.2.0', undefined, ['fix']],
      ]);
    },
  );

  it.each(['### go1.22.5', '### Kubernetes 1.30', '### 4. Install Widget v1.3.0:', '## Changes since v1.1.0'])(
    'does not take %s for a release',
    (heading) => expect(versionsIn(lines('## v1.2.0', heading, '- Fixed a crash.'))).toEqual(['1.2.0']),
  );

  it('finds a release whose heading was lost', () => {
    const text = lines('## v0.4.1', 'Changes since `v0.4.0`:', '- Fixed a.', '', 'Changes since `v0.3.0`:', '- Add b.');
    expect(summary(text)).toEqual([
      ['0.4.1', undefined, ['fix']],
      ['0.4.0', undefined, ['routine']],
    ]);
  });
});

describe('where the version comes from', () => {
  const text = lines('Changes since v1.1.0:', '', '- Fixed a crash.');

  it('prefers the given version, then a heading, then the file name, then the fallback', () => {
    const hints = { fileName: 'notes-9.9/v1.2.0.md', fallbackVersion: '1.3.0' };
    expect(versionsIn(`# v1.4.0\n${text}`, { ...hints, version: 'v1.5.0' })).toEqual(['1.5.0']);
    expect(versionsIn(`# v1.4.0\n${text}`, hints)).toEqual(['1.4.0']);
    expect(versionsIn(text, hints)).toEqual(['1.2.0']);
    expect(versionsIn(text, { fallbackVersion: '1.3.0' })).toEqual(['1.3.0']);
    expect(versionsIn(text)).toEqual([]);
  });

  it('takes a short announcement for a release, but not other prose', () => {
    expect(versionsIn('The `--old-port` flag was removed.', { fallbackVersion: '1.3.0' })).toEqual(['1.3.0']);
    expect(versionsIn('# Shopping\n\nEggs and some milk.', { fallbackVersion: '1.3.0' })).toEqual([]);
  });

  it('keeps a release whose body is empty', () => {
    expect(parseNotes('', { version: '1.0.0' })).toEqual([{ version: '1.0.0', body: '', notes: [] }]);
  });

  it('omits releases that are not wanted', () => {
    expect(versionsIn(KEEP_A_CHANGELOG, { wanted: (version: string) => version === '2.0.1' })).toEqual(['2.0.1']);
  });
});

describe('layouts', () => {
  it('reads Keep a Changelog', () => {
    expect(summary(KEEP_A_CHANGELOG)).toEqual([
      ['2.1.0', '2025-03-04', ['routine', 'deprecation', 'change', 'fix', 'security']],
      ['2.0.1', '2025-01-02', ['known-issue', 'fix']],
    ]);
  });

  it.each([
    ['CRLF', (text: string) => text.replaceAll('\n', '\r\n')],
    ['a byte order mark', (text: string) => `\ufeff${text}`],
    ['trailing spaces', (text: string) => text.replaceAll('\n', ' \n')],
    ['a margin', (text: string) => text.replace(/^/gm, '    ')],
    ['other bullets', (text: string) => text.replace(/^- /gm, '* ')],
    ['front matter', (text: string) => `---\ntitle: News\n---\n${text}`],
    ['upper-case headings', (text: string) => text.replace(/^#.*/gm, (line) => line.toUpperCase())],
  ])('gives the same with %s', (_, save) => {
    expect(summary(save(KEEP_A_CHANGELOG))).toEqual(summary(KEEP_A_CHANGELOG));
  });

  it('reads conventional-changelog', () => {
    const repo = 'https://github.com/acme/widget';
    const [release] = parseNotes(
      lines(
        `## [3.0.0](${repo}/compare/v2.0.0...v3.0.0) (2025-02-03)`,
        '### ⚠ BREAKING CHANGES',
        '* **cli:** output is JSON',
        '### Bug Fixes',
        `* **db:** close idle links ([#41](${repo}/issues/41)) ([abc1234](${repo}/commit/abc1234def)), closes [#7](${repo}/issues/7)`,
      ),
    );
    expect(release!.notes).toMatchObject([
      { category: 'breaking', title: 'cli: output is JSON' },
      {
        category: 'fix',
        title: 'db: close idle links',
        prs: [41],
        links: [`${repo}/issues/41`, `${repo}/commit/abc1234def`],
      },
    ]);
  });

  it("reads GitHub's generated notes", () => {
    const pull = 'https://github.com/acme/widget/pull';
    const text = lines(
      "## What's Changed",
      `* feat!: store state in SQLite by @ann in ${pull}/5`,
      `* Bump yaml from 1.0 to 1.1 by @dependabot[bot] in ${pull}/6`,
      '## New Contributors',
      `* @ann made their first contribution in ${pull}/5`,
      '',
      '**Full Changelog**: https://github.com/acme/widget/compare/v1.0.0...v2.0.0',
    );
    expect(parseNotes(text, { version: '2.0.0' })[0]!.notes).toMatchObject([
      { category: 'breaking', title: 'store state in SQLite', prs: [5], links: [`${pull}/5`] },
      { category: 'routine', prs: [6] },
    ]);
  });

  it('reads tags and emoji headings', () => {
    const text = lines(
      '# 1.0.0',
      '* [CHANGE] Ports start at 9000. #3',
      '* [BUGFIX] Idle links. #4',
      '## :bug: Bug Fixes',
      '- Timers',
    );
    expect(parseNotes(text)[0]!.notes).toMatchObject([
      { category: 'change', title: 'Ports start at 9000', prs: [3] },
      { category: 'fix', prs: [4] },
      { category: 'fix', heading: 'Bug Fixes' },
    ]);
  });

  it('reads a page copied from a browser, up to its comments', () => {
    const page = lines(
      'Release v2.4.0',
      'Urgent Upgrade Notes',
      'Workers need a restart. (#10, @ann)',
      'Bug or Regression',
      '• Fixed a leak in the',
      '/statuspage. (#11, @bo) - Fixed ties, behind theFairTies',
      'FairTiesfeature gate (Beta, enabled by default). (#12, @cy)',
      '',
      '[visitor]',
      '',
      '• Please remove the --old-port flag',
    );
    const [release] = parseNotes(page, { fallbackVersion: '9.0.0' });
    expect(release!.version).toBe('2.4.0');
    expect(release!.notes).toMatchObject([
      { category: 'action', prs: [10] },
      { category: 'fix', prs: [11] },
      { prs: [12], gates: [{ name: 'FairTies', stage: 'beta', default: true }] },
    ]);
  });

  it('leaves downloads and lists of modules out of the body', () => {
    const text = lines(
      '# v1.0.0',
      '## Downloads for v1.0.0',
      '### Client Binaries',
      'a.tar.gz | 0123',
      '## Changes by Kind',
      '### Dependency',
      '- Updated etcd to v3.6.',
      '## Dependencies',
      '### Removed',
      '- example.org/mod: v1.2.3',
      '### Added',
      '_Nothing has changed._',
    );
    expect(parseNotes(text)[0]!.body).toBe('## Changes by Kind\n\n### Dependency\n\n- Updated etcd to v3.6.');
  });
});
