import { describe, expect, it } from 'vitest';
import { advisory, itemOf, planOf, release, requiredIds, widget } from './scenario.ts';

const versions = ['1.0.0', '1.0.1', '1.0.2', '1.1.0', '1.1.1', '1.1.2', '1.2.0'];
const URGENT = 'Urgent Upgrade Notes';
const FIXES = 'Bug or Regression';
const quota = 'Quotas now count the sidecar of every worker, so raise them before you upgrade the controller.';

describe('an action note in a skipped patch', () => {
  it('is an item that says where it comes from', () => {
    const item = itemOf(
      planOf(widget(versions), '1.0.0', '1.2.0', release('1.1.1', URGENT, `${quota} (#7)`)),
      'widget-7',
    );
    expect(item).toMatchObject({ required: true, version: '1.1.1', action: true });
    expect(item.detail).toContain('From 1.1.1, a patch that is not on the reading list');
  });

  it('is optional if the target is known not to have it yet', () => {
    const catalog = widget(versions, { advisories: [advisory('widget-7', { '1.0.2': [8], '1.1.1': [7] })] });
    const item = itemOf(planOf(catalog, '1.0.0', '1.1.0'), 'widget-7');
    expect(item.required).toBe(false);
    expect(item.detail).toContain('it arrives in 1.1.1');
  });
});

describe('a backport', () => {
  const notes =
    release('1.2.0', URGENT, `${quota} Dashboards are not affected. (#5, @ann)`) +
    release('1.1.1', URGENT, `${quota} (#9, @bot)`);

  it('is one item with its original, even reworded', () => {
    const plan = planOf(widget(versions), '1.0.0', '1.2.0', notes);
    expect(plan.items).toMatchObject([{ id: 'widget-5', aliases: ['widget-9'], version: '1.2.0', required: true }]);
  });

  it('is shown as carried, and not required, from a version that has it', () => {
    expect(planOf(widget(versions), '1.1.2', '1.2.0', notes).items).toMatchObject([
      { alreadyCarried: true, required: false },
    ]);
  });

  it('is not the same words in two .0 releases', () => {
    const twice =
      release('1.1.0', URGENT, 'Apply the new CRDs first.') + release('1.2.0', URGENT, 'Apply the new CRDs first.');
    expect(requiredIds(planOf(widget(versions), '1.0.0', '1.2.0', twice))).toHaveLength(2);
    expect(requiredIds(planOf(widget(versions), '1.1.0', '1.2.0', twice))).toHaveLength(1);
  });

  it('is not a note from the same template about another flag', () => {
    const about = (flag: string, pr: number) =>
      `The flag \`${flag}\` of the agent is removed; take it out of your unit files before you upgrade the nodes. (#${pr})`;
    const both = release('1.1.1', URGENT, about('--old-port', 1)) + release('1.2.0', URGENT, about('--old-host', 2));
    expect(requiredIds(planOf(widget(versions), '1.1.1', '1.2.0', both))).toEqual(['widget-2']);
  });
});

describe('a target that lacks a fix of the current version', () => {
  it('is a known issue, from the notes', () => {
    const fix = 'Fixed a crash when a queue was deleted twice.';
    const plan = planOf(
      widget(versions),
      '1.0.2',
      '1.1.0',
      release('1.0.2', FIXES, `${fix} (#4)`) + release('1.1.1', FIXES, `${fix} (#3)`),
    );
    expect(plan.items).toMatchObject([{ kind: 'known-issue', required: true, fixedIn: ['1.1.1'] }]);
    expect(plan.items[0].detail).toContain('deleted twice');
    expect(plan.recommendedTarget).toBe('1.1.1');
  });

  it('is a known issue, from the dates alone', () => {
    const dates = { '1.0.1': '2026-01-10', '1.0.2': '2026-03-01', '1.1.0': '2026-02-01', '1.1.1': '2026-02-28' };
    const catalog = widget(versions, { releases: Object.entries(dates).map(([version, date]) => ({ version, date })) });
    expect(requiredIds(planOf(catalog, '1.0.2', '1.1.0'))).toEqual(['widget-1.1.0-lacks-fixes']);
    expect(requiredIds(planOf(catalog, '1.0.2', '1.1.1'))).toEqual([]);
    expect(requiredIds(planOf(catalog, '1.0.1', '1.1.0'))).toEqual([]);
  });
});

describe('a regression that a later release fixes', () => {
  const notes = release('1.1.2', FIXES, 'Fixed a regression in v1.1.1 that made the agent drop its lease. (#12)');

  it('is a known issue of the releases that have it, and names the better target', () => {
    const plan = planOf(widget(versions), '1.0.0', '1.1.1', notes);
    expect(plan.items).toMatchObject([
      { id: 'widget-12-issue', kind: 'known-issue', required: true, fixedIn: ['1.1.2'] },
    ]);
    expect(plan.recommendedTarget).toBe('1.1.2');
  });

  it.each(['1.1.0', '1.1.2', '1.2.0'])('is none of %s', (target) => {
    expect(planOf(widget(versions), '1.0.0', target, notes)).toMatchObject({ items: [], recommendedTarget: null });
  });

  it('counts at a stop on the way too', () => {
    const issue = advisory('widget-leak', {}, { kind: 'known-issue', affects: '>=1.1.0 <1.2.0', fixedIn: ['1.2.0'] });
    const plan = planOf(widget(versions, { advisories: [issue] }, { hops: 'each-minor' }), '1.0.0', '1.2.0');
    expect(plan).toMatchObject({ items: [{ version: '1.1.2', hop: 0, required: true }], recommendedTarget: null });
    expect(planOf(widget(versions, { advisories: [issue] }), '1.0.0', '1.2.0').items).toEqual([]);
  });
});

describe('notes that say too little or stand elsewhere', () => {
  it('does not show a release as safe when nothing in it could be classified', () => {
    const plan = planOf(widget([]), '1.0.0', '1.0.1', '## v1.0.1\n\n- Tuesday things\n- More of the same\n');
    expect(requiredIds(plan)).toEqual(['widget-1.0.1-unclassified']);
  });

  it("takes a pre-release's breaking changes into a .0 that does not repeat them", () => {
    const notes =
      release('1.1.0', FIXES, 'Fixed a typo. (#2)') +
      release('1.1.0-rc.1', 'Breaking Changes', 'The v2 store is gone. (#1)');
    expect(planOf(widget([]), '1.0.0', '1.1.0', notes).items).toMatchObject([{ id: 'widget-1', version: '1.1.0' }]);
  });

  it("drops a pre-release's note that its release only touches up", () => {
    const notes =
      release('1.1.0', 'Breaking Changes', 'The v2 store is gone. Use v3.') +
      release('1.1.0-rc.1', 'Breaking Changes', 'The v2 store is gone. Please use v3.');
    const { items } = planOf(widget([]), '1.0.0', '1.1.0', notes);
    expect(items).toMatchObject([{ detail: expect.stringContaining('gone. Use v3.') }]);
  });

  it('never lets a dismissal or a known issue swallow an action note', () => {
    const issue = advisory('widget-crash', { '1.1.0': [8] }, { kind: 'known-issue', affects: '1.0.1' });
    const notes = release('1.1.0', URGENT, `${quota} (#7)`, 'Delete the old webhook. (#8)');
    const plan = planOf(widget(versions, { dismissed: [7], advisories: [issue] }), '1.0.0', '1.1.0', notes);
    expect(requiredIds(plan)).toEqual(['widget-7', 'widget-8']);
  });
});
