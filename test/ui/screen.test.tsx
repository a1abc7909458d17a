import { cleanup, render } from 'ink-testing-library';
import { afterEach, beforeEach, expect, it, vi } from 'vitest';
import { mountViews } from '../../src/ui/mount-views.tsx';
import { openScreen } from '../../src/ui/screen.tsx';

vi.mock('../../src/ui/mount-views.tsx');

let ink: ReturnType<typeof render>;
const unmount = vi.fn();

beforeEach(() => {
  vi.clearAllMocks();
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval', 'performance'] });
  ink = render(<></>);
  vi.mocked(mountViews).mockReturnValue({
    show: (view) => ink.rerender(<>{view({ columns: 80, rows: 24 })}</>),
    unmount,
  });
});

afterEach(() => {
  cleanup();
  vi.useRealTimers();
});

it('leaves the terminal alone for work that is soon over', async () => {
  const screen = openScreen();
  await expect(screen.wait(() => Promise.reject(new Error('No such version.')), { skippable: true })).rejects.toThrow(
    'No such version.',
  );
  vi.advanceTimersByTime(1000);
  screen.close();
  expect(mountViews).not.toHaveBeenCalled();
});

it.each([true, false])('shows the progress of slow work, which a key skips: %s', async (skippable) => {
  const screen = openScreen();
  const wasSkipped = await screen.wait(
    async (report, skip) => {
      report('Fetching the notes');
      vi.advanceTimersByTime(200);
      expect(ink.lastFrame()).toContain('Fetching the notes');
      ink.stdin.write('s');
      return skip.aborted;
    },
    { skippable },
  );
  expect(wasSkipped).toBe(skippable);
  screen.close();
  screen.close();
  expect(unmount).toHaveBeenCalledOnce();
});
