import { useSyncExternalStore } from 'react';

/** A value that lives outside React, and tells it of each change. */
export class Store<Value extends object> {
  #value: Value;
  readonly #listeners = new Set<() => void>();

  constructor(value: Value) {
    this.#value = value;
  }

  readonly snapshot = (): Value => this.#value;

  readonly subscribe = (listener: () => void): (() => void) => {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  };

  publish(changes: Partial<Value>): void {
    this.#value = { ...this.#value, ...changes };
    for (const listener of this.#listeners) listener();
  }
}

export function useStore<Value extends object>({
  subscribe,
  snapshot,
}: Pick<Store<Value>, 'subscribe' | 'snapshot'>): Value {
  return useSyncExternalStore(subscribe, snapshot);
}
