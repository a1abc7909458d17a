import chalk from 'chalk';
import stringWidth from 'string-width';
import { describe, expect, it, onTestFinished } from 'vitest';
import { renderMarkdown } from '../../src/ui/text/render-markdown.ts';

describe('markdown in a pane', () => {
  it('styles and wraps tight lists, and keeps the numbers of steps', () => {
    const markdown = '3. Set **the** `a:b` field\n   to something else\n   - at :100: pods\n4. Done';
    expect(renderMarkdown(markdown, 24)).toEqual([
      '3. Set the a:b field to',
      '   something else',
      '   - at :100: pods',
      '4. Done',
    ]);
  });

  it('keeps a long command whole, and marks where it was broken', () => {
    const command = `kubectl get  pods -o jsonpath='{.items[*].metadata.annotations.example}' && echo "<a>&amp;"`;
    const lines = renderMarkdown(`\`\`\`sh\n${command}\n\`\`\``, 30);
    expect(lines.map((line) => line.slice(2)).join('')).toBe(command);
    expect(lines.slice(1).every((line) => line.startsWith('↪ ') && stringWidth(line) <= 30)).toBe(true);
  });

  it('gives a table columns where they fit, and lines where they do not', () => {
    const table = '| Component | Before | After |\n| - | - | - |\n| `etcd` | 3.5.10 | 3.5.12 |';
    expect(renderMarkdown(table, 40).at(-1)).toBe('etcd       3.5.10  3.5.12');
    expect(renderMarkdown(table, 20)).toEqual(['Component: etcd', 'Before: 3.5.10', 'After: 3.5.12']);
  });

  it('shows where a link leads, and keeps placeholders', () => {
    const markdown = 'Drain <node> &amp; see [this](https://example.test/a) ([#12](https://example.test/12))<!-- x -->';
    expect(renderMarkdown(markdown, 80)).toEqual(['Drain <node> & see this (https://example.test/a) (#12)']);
  });

  it.each(['&#27;[2J', '&#x1b;]0;x&#7;', '&#155;2J', '&#x202e;', '\u001b[2J', '&amp;#27;[8m'])(
    'never turns %j into a control',
    (bad) => {
      const level = chalk.level;
      chalk.level = 1;
      onTestFinished(() => void (chalk.level = level));
      const places = [bad, `# ${bad}`, `- ${bad}`, `\`${bad}\``, `[${bad}](<${bad}>)`, `![${bad}](<${bad}>)`];
      const more = [`<https://example.test/${bad}>`, `<p>${bad}</p>`, `| ${bad} |\n| - |\n| ${bad} |`];
      const text = renderMarkdown([...places, ...more].join('\n\n'), 60).join(' ');
      expect(text.replace(/\p{Cc}\[(?:1|2|3|4|2[234]|3\d)m/gu, '')).not.toMatch(/\p{Cc}|\u202e/u);
    },
  );

  it('keeps the text of lists nested deeper than the pane is wide', () => {
    const markdown = Array.from({ length: 30 }, (_, depth) => `${'  '.repeat(depth)}- level${depth}`).join('\n');
    const lines = renderMarkdown(markdown, 30);
    expect(lines.join('\n')).toContain('level29');
    expect(Math.max(...lines.map((line) => line.length))).toBeLessThanOrEqual(30);
  });

  it('shows text that is nested too deep to parse as it is', () => {
    expect(renderMarkdown(`${'>'.repeat(20_000)} deep`, 80).join('')).toContain('deep');
  });
});
