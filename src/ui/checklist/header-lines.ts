import chalk from 'chalk';
import stringWidth from 'string-width';
import { oneLine } from '../../planner/plain-text.ts';
import type { Progress } from '../../planner/rows.ts';
import { firstFitting, spread } from '../text/fit.ts';
import { alertLines } from './alerts.ts';
import { showsPath } from './layout.ts';
import { planProgress, sectionsOf, type Section } from './sections.ts';
import { isOnPage, type State } from './state.ts';

const BAR_COLUMNS = 12;
const SOURCES_COLUMNS = 30;

export function headerLines(state: State): string[] {
  const path = showsPath(state.size) ? [pathLine(state)] : [];
  return [titleLine(state), ...path, ...alertLines(state.plan, state.size), tabLine(state)];
}

export function showProgress({ done, total }: Progress): string {
  return total === 0 ? '' : (done === total ? chalk.green : chalk.yellow)(`${done}/${total}`);
}

function titleLine({ plan, size }: State): string {
  const title = ` ${chalk.bold.cyan(oneLine(plan.title))} ${chalk.bold(oneLine(`${plan.from} → ${plan.to}`))}`;
  const { done, total } = planProgress(plan);
  // Rounded down, so that a full bar means that nothing is left.
  const filled = Math.floor((done / total) * BAR_COLUMNS) || 0;
  const bar = chalk.green('█'.repeat(filled)) + chalk.dim('░'.repeat(BAR_COLUMNS - filled));
  const count = `${done} of ${total} acknowledged`;
  const wordings = total === 0 ? ['nothing required', ''] : [`${bar}  ${count}`, count, `${done}/${total}`];
  return spread(title, firstFitting(wordings, size.columns - stringWidth(title) - 3), size.columns - 1);
}

/** The hops where there are several, and otherwise the reading list. */
function pathLine({ plan, hop, size }: State): string {
  const hasHops = plan.hops.length > 1;
  const releases = plan.reading.filter(({ project }) => project === plan.project).map(({ version }) => version);
  const stops = (hasHops ? plan.hops.map(({ to }) => to) : releases).map(oneLine);
  const chosen = hop === null ? undefined : plan.hops[hop];
  const marked = stops.map((stop, index) => (chosen && index === hop ? chalk.cyan.bold(`[${stop}]`) : stop));
  const joint = chalk.dim(hasHops ? ' → ' : ' ─ ');
  const brief = chosen
    ? chalk.cyan.bold(oneLine(`[hop ${(hop ?? 0) + 1} of ${stops.length}: ${chosen.from} → ${chosen.to}]`))
    : `${stops.length} ${hasHops ? 'hops' : 'releases'}`;
  const sources = oneLine(plan.sources);
  const room = size.columns - 4 - Math.min(stringWidth(sources), SOURCES_COLUMNS);
  const path = firstFitting([[oneLine(plan.from), ...marked].join(joint), brief], room);
  const left = size.columns - 4 - stringWidth(path);
  return spread(` ${path}`, chalk.dim(spread(sources, '', left).trimEnd()), size.columns - 1);
}

function tabLine(state: State): string {
  const sections = sectionsOf(state);
  const tab = (section: Section, name: string): string => {
    const label = `${name} ${countOf(section, state.query)}`.trim();
    if (section.id !== state.section || isOnPage(state)) return ` ${label} `;
    return chalk.level > 0 ? chalk.inverse.bold(` ${oneLine(label)} `) : `[${label}]`;
  };
  const tabs = (nameOf: (section: Section) => string, gap: string): string =>
    sections.map((section) => tab(section, nameOf(section))).join(gap);
  const current = sections.filter(({ id }) => id === state.section);
  return firstFitting(
    [
      tabs(({ title }) => title, ' '),
      tabs(({ title }) => title, ''),
      tabs(({ short }) => short, ' '),
      tabs(({ short }) => short, ''),
      current.map((section) => tab(section, section.title) + chalk.dim(' tab: more')).join(''),
    ],
    state.size.columns,
  );
}

function countOf({ id, rows, releases, progress }: Section, query: string): string {
  if (query) return chalk.cyan(`(${rows.length + releases.length})`);
  if (id === 'notes') return '';
  return showProgress(progress) || chalk.dim(rows.length > 0 ? `(${rows.length})` : '0');
}
