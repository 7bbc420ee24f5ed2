import { type ReactElement, useContext, useState } from 'react';
import type { Advice } from '../../ai/advice.ts';
import { actorsOf, type Order } from '../../rules/orders.ts';
import { useShortcut } from '../kit/shortcuts.ts';
import { aiming, isBlasting, picking } from '../orders/draft.ts';
import { InPrivate } from '../play/Privacy.tsx';
import { usePlay } from '../play/play.ts';
import { PointContext } from '../play/pointer.tsx';
import type { Ask } from '../session/snapshot.ts';

function hexOf(order: Order): string | undefined {
  return 'path' in order ? order.path.at(-1) : 'hex' in order ? order.hex : undefined;
}

/** What the computer would do in this seat, laid out on the map. It is made anew for each decision. */
export function Suggestion({ ask }: { ask: Ask }): ReactElement {
  const { session, snapshot, act, reveal } = usePlay();
  const [inPrivate, point] = [useContext(InPrivate), useContext(PointContext)];
  const [advice, setAdvice] = useState<Advice | 'thinking' | 'failed' | null>(null);

  const layOut = ({ order }: Advice): void => {
    const [hex, draft] = [hexOf(order), picking(ask.position, actorsOf(order).slice(0, 1))];
    if (
      'units' in order ||
      isBlasting(order) ||
      order.type === 'naval' ||
      order.type === 'plot' ||
      order.type === 'barrage'
    )
      act({ draft: aiming(order) });
    else if (order.type === 'place') act({ draft: { ...draft, work: { kind: order.marker, defence: order.defence } } });
    else if (order.type === 'assign') act({ draft: { ...draft, wave: order.turn } });
    else if (ask.kind === 'orders') act({ draft });
    if (hex) point({ hex, by: 'list' });
    reveal([hex, draft.hex].filter((it) => typeof it === 'string'));
  };
  const consult = async (): Promise<void> => {
    setAdvice('thinking');
    const found = (await session.suggest?.(ask).catch(() => null)) ?? 'failed';
    setAdvice(found);
    if (found !== 'failed' && session.snapshot().ask?.token === ask.token) layOut(found);
  };
  const askForIt = (): void => inPrivate(() => void consult());
  useShortcut('a', askForIt);

  // Advice may tell of a plot, so at a shared screen it goes when the secrets are hidden.
  if (advice === null || advice === 'thinking' || (session.isShared && !snapshot.confiding)) {
    return (
      <button type="button" className="suggest" disabled={advice === 'thinking'} onClick={askForIt}>
        {advice === 'thinking' ? 'Thinking' : 'Suggest a move'}
      </button>
    );
  }
  return (
    <section className="card suggestion" aria-label="Suggestion" aria-live="polite">
      <p>{advice === 'failed' ? 'The computer could not be started. Reload the page to try again.' : advice.reason}</p>
      {advice !== 'failed' && (
        <button type="button" className="deed" onClick={() => act({ order: advice.order })}>
          Do it
        </button>
      )}
    </section>
  );
}
