import { render } from 'ink';
import { constants } from 'node:os';
import { Writable } from 'node:stream';
import type { ReactNode } from 'react';
import type { Size } from './size.ts';
import { takeTerminal, type Terminal } from './take-terminal.ts';
import { useKeys, type Keypress } from './use-keys.ts';

export type View = (size: Size) => ReactNode;

export interface Views {
  show(view: View): void;
  unmount(): void;
}

const ENDING_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP', 'SIGQUIT'] as const;

/** Runs Ink on the whole terminal. However the process ends, the terminal is given back and `beforeExit` is awaited. */
export function mountViews(beforeExit: () => Promise<void>): Views {
  let view: View = () => null;
  const terminal = takeTerminal(draw);
  // In debug mode Ink writes each frame whole and at once. Its own painting clears the scrollback when the window shrinks.
  const ink = render(null, {
    stdin: terminal.keyboard,
    stdout: canvasOf(terminal),
    debug: true,
    exitOnCtrlC: false,
    patchConsole: false,
  });

  function draw(): void {
    ink.rerender(<JobKeys press={press}>{view(terminal.size())}</JobKeys>);
  }

  function press(key: Keypress): void {
    if (key.name === 'ctrl+c') end('SIGINT');
    if (key.name === 'ctrl+z') terminal.suspend();
  }

  function end(signal: NodeJS.Signals): void {
    terminal.giveBack();
    ink.unmount();
    void beforeExit().then(() => process.exit(128 + constants.signals[signal]));
  }

  function crash(error: unknown): void {
    unmount();
    void beforeExit().then(() => {
      throw error;
    });
  }

  function unmount(): void {
    terminal.giveBack();
    ink.unmount();
    for (const signal of ENDING_SIGNALS) process.off(signal, end);
    process.off('uncaughtException', crash).off('exit', unmount);
  }

  for (const signal of ENDING_SIGNALS) process.on(signal, end);
  process.on('uncaughtException', crash).on('exit', unmount);
  ink.waitUntilExit().catch(crash);
  return {
    show(next) {
      view = next;
      draw();
    },
    unmount,
  };
}

/** Outlives each view, which also keeps the terminal in raw mode between two of them. */
function JobKeys({ press, children }: { press: (key: Keypress) => void; children: ReactNode }): ReactNode {
  useKeys(press);
  return children;
}

function canvasOf(terminal: Terminal): NodeJS.WriteStream {
  const canvas = new Writable({
    decodeStrings: false,
    write(frame: string, _encoding, done) {
      terminal.paint(frame);
      done();
    },
  });
  return Object.defineProperty(canvas, 'columns', { get: () => terminal.size().columns }) as NodeJS.WriteStream;
}
