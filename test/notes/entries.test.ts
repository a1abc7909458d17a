import { marked } from 'marked';
import { describe, expect, it } from 'vitest';
import { parseNotes } from '../../src/notes/parse-notes.ts';
import { lines, noteOf, notesOf } from './notes-of.ts';

const textsOf = (...parts: string[]) => notesOf(...parts).map(({ text }) => text);

describe('where a note starts and ends', () => {
  it('takes a bullet after one space for a sibling, and after two for a child', () => {
    expect(textsOf('### Other', '- One:', '  - child', ' - Two')).toEqual(['One:\n- child', 'Two']);
  });

  it('finds siblings at two spaces under a first note at one', () => {
    expect(textsOf('### Other', ' - One (#1, @a)', '  - Two (#2, @b)')).toEqual(['One (#1, @a)', 'Two (#2, @b)']);
  });

  it('keeps unindented paragraphs, steps and commands up to the credit', () => {
    const note = [
      'Moved the queue.',
      '',
      'To follow it:',
      '1. Stop.',
      '2. Run:',
      '```',
      '# v9.9.9 or so',
      '- x',
      '```',
      'Done. (#1, @a)',
    ];
    expect(textsOf('### Other', `- ${note.join('\n')}`, '- Next')).toEqual([note.join('\n'), 'Next']);
  });

  it('does not let an open fence or an indented heading swallow what follows', () => {
    const text = lines(
      '# v1.1.0',
      '- One',
      '  ```',
      '  ## v7.0.0',
      '- Two',
      '```',
      '# v1.0.0',
      '- Three',
      '```',
      'x',
      '```',
    );
    expect(parseNotes(text).map(({ version, notes }) => [version, notes.length])).toEqual([
      ['1.1.0', 2],
      ['1.0.0', 1],
    ]);
  });

  it('ignores comments', () => {
    expect(textsOf('### Other', '<!--', '- Template', '-->', '- Real')).toEqual(['Real']);
  });

  it.each([
    '- **Minor releases:** Review the notes of each.',
    '- None',
    'There are no urgent upgrade notes for v1.30.',
    '*(No, really, you MUST read this)*',
  ])('finds no note in %s', (line) => expect(notesOf('## Urgent Upgrade Notes', line)).toEqual([]));

  it('makes one note of numbered steps, with its bare commands fenced', () => {
    const loop = ['for q in a b; do', '  kubectl delete queue "$q"', 'done'];
    const sed = String.raw`sed -i 's/\(a*\)_b*/\1/' q.yaml`;
    const notes = notesOf(
      '## Upgrading steps',
      '### 1. Save queues (#5, @a)',
      sed,
      '### 2. Delete',
      ...loop,
      '## Changes by Kind',
    );
    expect(notes).toMatchObject([
      { category: 'action', heading: 'Upgrading steps', prs: [], title: 'Upgrading steps: Save queues' },
    ]);
    const code = marked.lexer(notes[0]!.text).flatMap((token) => (token.type === 'code' ? token.text : []));
    expect(code).toEqual([sed, loop.join('\n')]);
  });

  it('makes a note of each subject under a warning heading', () => {
    const notes = notesOf(
      '## Known Issues',
      '### Drains hang',
      'On large nodes:',
      '- with swap',
      '### Logs are late',
      'By a minute.',
      '## Important Security Information',
      '### CVE-2025-1: Leak',
      'Bad.',
      '### Am I vulnerable?',
      'Perhaps.',
    );
    expect(notes.map(({ category, title }) => [category, title])).toEqual([
      ['known-issue', 'Drains hang'],
      ['known-issue', 'Logs are late'],
      ['security', 'CVE-2025-1: Leak'],
    ]);
  });

  it('keeps a list with the sentence that leads to it', () => {
    expect(textsOf('## Breaking changes', 'Two flags are gone:', '- `--a-b`', '- `--c-d`')).toHaveLength(1);
    expect(textsOf('## Breaking changes', 'Mind the following changes:', '- One', '- Two')).toEqual(['One', 'Two']);
  });

  it.each([
    ['IMPORTANT: Avoid this release, as its CRD is corrupt.', 'known-issue'],
    ['> [!NOTE]\n> This release is not deployable on ARM.', 'known-issue'],
    ['> **Warning:** the database is converted on first start.', 'breaking'],
  ])('reads the prose warning %s', (prose, category) => {
    expect(notesOf(prose, '', '### Features', '- Dark mode').map((note) => note.category)).toEqual([
      category,
      'routine',
    ]);
  });
});

describe("a note's own pull requests", () => {
  it.each([
    ['Reverts #5, see https://github.com/a/b/pull/6. (#7, @ann)', [7]],
    ['Both halves. (#7, #8, @ann)', [7, 8]],
    ['Undo #5 for now (#9)', [9]],
    ['Fix [a leak](https://github.com/a/b/pull/12) in the cache', [12]],
    ['Like #5 but faster', []],
  ])('%s', (text, prs) => expect(noteOf(text).prs).toEqual(prs));

  it('links only to its own', () => {
    const note = noteOf(
      'After [#5](https://github.com/a/b/pull/5). ([#7](https://github.com/a/b/pull/7), [@c](https://github.com/c))',
    );
    expect(note.links).toEqual(['https://github.com/a/b/pull/7']);
  });
});

describe('titles', () => {
  it.each([
    ['ACTION REQUIRED: The `x` port is **closed**. (#1, @a) [SIG Node]', 'The x port is closed'],
    ['Action required\n  Krill support is removed (#1, @a)', 'Krill support is removed'],
    ['Web: Tidied the start. The `--old-port` flag was removed.', 'Web: The --old-port flag was removed'],
    ['Sped up (make it (much) faster #12, @a)', 'Sped up'],
    ['\u001b[31mRed\u001b[0m \u001b]0;title\u0007alert', 'Red alert'],
  ])('%s', (text, title) => expect(noteOf(text).title).toBe(title));

  it('ends a long one at a word', () => {
    expect(noteOf('word '.repeat(40)).title).toBe(`${'word '.repeat(20).trimEnd()}…`);
  });
});
