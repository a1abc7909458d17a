import { describe, expect, it, vi } from 'vitest';
import { drawn, ESC, openChecklist, samplePlan, sessionOf } from './scenario.tsx';

function heldSession() {
  const session = sessionOf(samplePlan);
  let release = (_error?: Error) => {};
  const held = new Promise<void>((resolve, reject) => (release = (error) => (error ? reject(error) : resolve())));
  return { release, session: sessionOf(samplePlan, { save: (changes) => held.then(() => session.save(changes)) }) };
}

describe('acknowledging', () => {
  it('ticks, says who did, and reopens', async () => {
    const screen = await openChecklist(samplePlan);
    await screen.type(' ');
    expect(screen.selected()).toContain('[x] Title first');
    expect(screen.text()).toContain('1 of 5 acknowledged');
    expect(screen.text()).toContain('Acknowledged by ada on 2026-03-06');
    await screen.type(' ');
    expect(screen.statuses()).toEqual({});
  });

  it('takes a burst of keys one by one', async () => {
    const screen = await openChecklist(samplePlan);
    await screen.type(' jxj  nask Bo\r');
    expect(screen.statuses()).toEqual({ first: 'done', second: 'not-applicable' });
    expect(screen.text()).toContain('[-] Title second');
    expect(screen.text()).toContain('Note: ask Bo');
  });

  it('lets pasted text into a note, and never act as keys', async () => {
    const screen = await openChecklist(samplePlan);
    const paste = `${ESC}[200~x marks\rthe spot${ESC}[201~`;
    await screen.type(paste, 'n', paste, '\r');
    expect(screen.statuses()).toEqual({});
    expect(screen.text()).toContain('Note: x marks the spot');
  });

  it('edits and removes a note', async () => {
    const screen = await openChecklist(samplePlan);
    await screen.type('nstagng', `${ESC}[D${ESC}[D`, 'i\r', 'n first\r');
    expect(screen.text()).toContain('Note: staging first');
    await screen.type('n\u0015\r');
    expect(screen.text()).not.toContain('Note:');
  });

  it('undoes changes from the last to the first', async () => {
    const screen = await openChecklist(samplePlan);
    await screen.type(' jxu');
    expect(screen.statuses()).toEqual({ first: 'done' });
    expect(screen.text()).toContain('Undone: Title second');
    await screen.type('uu');
    expect(screen.statuses()).toEqual({});
    expect(screen.text()).toContain('Nothing to undo.');
  });

  it('ticks a group without overruling what was decided for one of its items', async () => {
    const screen = await openChecklist(samplePlan);
    await screen.type('\t\rjx');
    expect(screen.text()).toContain('[~] ▾ 2 gates');
    await screen.type(ESC, ' ');
    expect(screen.selected()).toContain('[x] ▸ 2 gates');
    expect(screen.statuses()).toEqual({ FastLane: 'not-applicable', SlowLane: 'done' });
  });

  it('does not tick the items of a group that a search has hidden', async () => {
    const screen = await openChecklist(samplePlan);
    await screen.type('/slowlane\r ');
    expect(screen.statuses()).toEqual({ SlowLane: 'done' });
  });

  it('ticks one row after another while the done ones are hidden', async () => {
    const screen = await openChecklist(samplePlan);
    await screen.type('d  ');
    expect(screen.statuses()).toEqual({ first: 'done', second: 'done' });
    expect(screen.selected()).toContain('Title third');
    expect(screen.text()).not.toContain('Title first');
  });

  it('shows a tick only once it is stored, and quits only then', async () => {
    const { session, release } = heldSession();
    const screen = await openChecklist(session);
    await screen.type(' q');
    expect(screen.selected()).toContain('... Title first');
    expect(screen.onQuit).not.toHaveBeenCalled();
    release();
    await drawn();
    expect(screen.onQuit.mock.lastCall?.[0].items[0].acknowledged).toMatchObject({ status: 'done' });
  });

  it('stays open on a failed save, and shows the failure until it is dismissed', async () => {
    const { session, release } = heldSession();
    const screen = await openChecklist(session);
    await screen.type(' q');
    release(new Error('The disk is full.'));
    await drawn();
    await screen.type('jk');
    expect(screen.text()).toContain('! Not saved. The disk is full.');
    expect(screen.selected()).toContain('[ ] Title first');
    expect(screen.onQuit).not.toHaveBeenCalled();
    await screen.type(ESC, 'q');
    expect(screen.text()).not.toContain('Not saved');
    expect(screen.onQuit).toHaveBeenCalledOnce();
  });

  it('keeps a failure in view when later ticks are saved', async () => {
    const session = sessionOf(samplePlan);
    const save = vi.fn(session.save.bind(session)).mockRejectedValueOnce(new Error('Locked.'));
    const screen = await openChecklist({ ...session, save });
    await screen.type(' j ');
    expect(screen.statuses()).toEqual({ second: 'done' });
    expect(screen.text()).toContain('Not saved. Locked.');
  });
});

describe('exporting', () => {
  it('asks for the path and names every part', async () => {
    const screen = await openChecklist(sessionOf(samplePlan, { exportMarkdown: async (path) => [path, 'b.md'] }));
    await screen.type('e');
    expect(screen.text()).toContain('Export to: upgrade.md');
    await screen.type('\u0015a.md\r');
    expect(screen.text()).toContain('Exported to a.md, b.md');
  });

  it('shows a failure', async () => {
    const exportMarkdown = () => Promise.reject(new Error('No such folder.'));
    const screen = await openChecklist(sessionOf(samplePlan, { exportMarkdown }));
    await screen.type('e\r');
    expect(screen.text()).toContain('Not exported. No such folder.');
  });
});
