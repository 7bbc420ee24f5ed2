import type { ReactElement } from 'react';
import type { Token } from '../../modules/bag/facts.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { tokenName } from '../../words/modules/bag.ts';
import { BagPicture, TokenPicture } from '../bar/pictures.tsx';

/** 16.2: a token coming out of the bag, for the whole room. With none yet, a hand is in the bag. */
export function BigDraw({ scenario, token }: { scenario: Scenario; token: Token | null }): ReactElement {
  return (
    <section className={`big-draw big-draw-${token ?? 'awaited'}`} aria-label="The draw">
      <div>
        <BagPicture />
        {token ? <TokenPicture token={token} /> : <b aria-hidden="true">?</b>}
      </div>
      <h2>{token === 'timer' ? 'The round is over' : token ? tokenName(scenario, token) : 'Who is next?'}</h2>
    </section>
  );
}
