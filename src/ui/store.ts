import { useSyncExternalStore } from 'react';

/** State kept outside React, so that each key of a burst sees what the one before it did. */
export interface Store<State> {
  readonly get: () => State;
  readonly update: (change: Partial<State>) => void;
  readonly subscribe: (listener: () => void) => () => void;
}

/** `settle` puts right whatever a change has left out of range. */
export function createStore<State>(initial: State, settle: (next: State, previous: State) => State): Store<State> {
  let state = settle(initial, initial);
  const listeners = new Set<() => void>();
  return {
    get: () => state,
    update(change) {
      state = settle({ ...state, ...change }, state);
      for (const listener of listeners) listener();
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export function useStore<State>(store: Store<State>): State {
  return useSyncExternalStore(store.subscribe, store.get);
}
