import { type ComponentType, lazy, type ReactElement, Suspense, useState } from 'react';

const fetchers: (() => Promise<unknown>)[] = [];

/** A dialog whose code is not on the first screen. If it is opened before that has come, it shows only its veil. */
export function veiled<Props extends object>(fetchCode: () => Promise<ComponentType<Props>>): ComponentType<Props> {
  let atHand: ComponentType<Props> | undefined;
  const fetcher = async (): Promise<{ default: ComponentType<Props> }> => {
    atHand = await fetchCode();
    return { default: atHand };
  };
  fetchers.push(fetcher);
  const Awaited = lazy(fetcher) as ComponentType<Props>;
  // biome-ignore lint/correctness/noComponentHookFactories: like `lazy`, it is called only at the top of a module
  return function Veiled(props: Props): ReactElement {
    const [Dialog] = useState(() => atHand ?? Awaited);
    return (
      <Suspense fallback={<div className="veil" />}>
        <Dialog {...props} />
      </Suspense>
    );
  };
}

/** Fetches every dialog at the next key or press, so that one opens in time for the key that follows its own. */
export function fetchDialogsOnInput(): () => void {
  const listening = new AbortController();
  const fetchAll = (): void => {
    listening.abort();
    void Promise.allSettled(fetchers.map((fetcher) => fetcher()));
  };
  for (const type of ['keydown', 'pointerdown'])
    window.addEventListener(type, fetchAll, { capture: true, signal: listening.signal });
  return () => listening.abort();
}
