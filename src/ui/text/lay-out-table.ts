import chalk from 'chalk';
import stringWidth from 'string-width';
import { pad, paragraphs, wrap } from './fit.ts';

const GAP = '  ';

/** Columns where they fit, and otherwise a few lines for each row. No cell is ever cut. */
export function layOutTable(header: readonly string[], rows: readonly (readonly string[])[], width: number): string[] {
  const widths = header.map((name, column) =>
    rows.reduce((widest, row) => Math.max(widest, stringWidth(row[column] ?? '')), stringWidth(name)),
  );
  const line = (cells: readonly string[]): string =>
    cells
      .map((cell, column) => pad(cell.replaceAll('\n', ' '), widths[column] ?? 0))
      .join(GAP)
      .trimEnd();
  const underline = widths.map((columns) => '─'.repeat(columns)).join(GAP);
  if (underline.length <= width) return [chalk.bold(line(header)), chalk.dim(underline), ...rows.map(line)];
  const labelled = (cell: string, column: number): string[] =>
    cell === '' ? [] : wrap(header[column] ? `${chalk.bold(`${header[column]}:`)} ${cell}` : cell, width);
  return paragraphs(rows.map((row) => row.flatMap(labelled)));
}
