import type { ReactElement } from 'react';
import { attackOnCover } from '../../../modules/bag/cover.ts';
import { Chances, Totals } from '../../panel/Odds.tsx';
import type { Ask } from '../../session/snapshot.ts';

/** 16.7: the attack as it stands, and as it would be on men who get down. */
export function CoverCard({ ask: { position } }: { ask: Ask }): ReactElement | null {
  const [top] = position.state.pending;
  if (top?.kind !== 'cover') return null;
  const ways = { 'Standing fast': top.attack, 'In cover': attackOnCover(top.attack) };
  return (
    <section className="card" aria-label="Taking cover">
      {Object.entries(ways).map(([way, attack]) => (
        <div key={way} className="shelled">
          <div className="shelled-way">
            <h3>{way}</h3>
            <Totals attack={attack} linked />
          </div>
          <Chances {...{ position, attack }} />
        </div>
      ))}
    </section>
  );
}
