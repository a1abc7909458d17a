import { gatherGroups } from './groups.ts';
import { ITEM_KINDS, type Item, type Plan } from './plan.ts';
import { compare } from './versions.ts';

/** Puts the items in reading order and counts their groups. */
export function arrange(plan: Plan): Plan {
  const onList = new Set(plan.reading.map(({ project, version }) => `${project} ${version}`));
  const first = (test: (item: Item) => boolean) => (a: Item, b: Item) => Number(test(b)) - Number(test(a));
  const orders: ((a: Item, b: Item) => number)[] = [
    first((item) => item.matches.length > 0),
    (a, b) => a.hop - b.hop,
    first((item) => item.project === plan.project),
    (a, b) => ITEM_KINDS.indexOf(a.kind) - ITEM_KINDS.indexOf(b.kind),
    first((item) => item.required),
    first((item) => !item.alreadyCarried),
    first((item) => onList.has(`${item.project} ${item.version}`)),
    (a, b) => compare(a.version, b.version),
    first((item) => item.group === null),
    first((item) => item.action),
  ];
  const items = plan.items.toSorted((a, b) => orders.reduce((order, next) => order || next(a, b), 0));
  return { ...plan, ...gatherGroups(items) };
}
