import type { ReactElement } from 'react';
import type { Token } from '../../modules/bag/facts.ts';
import { bagOf, tokensInOrder } from '../../modules/bag/tokens.ts';
import type { Position } from '../../rules/state.ts';
import { contentsOf, tokenName } from '../../words/modules/bag.ts';
import { percent } from '../../words/terms.ts';

/** 16.2: each token's chance, with the one that came out lit. Fog of war leaves only the count that is known. */
export function DrawChances({ position, drawn }: { position: Position; drawn?: Token }): ReactElement {
  const tokens = bagOf(position).uncounted.length > 0 ? [] : tokensInOrder(position);
  return (
    <section className="card reckoning" aria-label="The draw">
      <p>
        The bag {drawn ? 'held' : 'holds'} {contentsOf(position)}.
        {bagOf(position).isFirstDraw && ' The timer is never drawn first.'}
      </p>
      <ul className="faces">
        {[...new Set(tokens)].map((token) => {
          const { length } = tokens.filter((it) => it === token);
          return (
            <li key={token} className={token === drawn ? 'lit' : undefined}>
              <b>{length}×</b>
              {tokenName(position.scenario, token)}
              <span>{percent(length / tokens.length)}</span>
            </li>
          );
        })}
      </ul>
    </section>
  );
}
