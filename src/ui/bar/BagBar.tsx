import { type ReactElement, useMemo, useState } from 'react';
import { bagOf, tokensOf } from '../../modules/bag/tokens.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Position } from '../../rules/state.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { chanceOfEnding, contentsOf, tokenName } from '../../words/modules/bag.ts';
import { Batteries } from './Batteries.tsx';
import { BagPicture, TokenPicture } from './pictures.tsx';
import './bag.css';

interface BagBarProps {
  readonly position: Position;
  /** The next round opens in the step that draws the timer, so only these tell of it. */
  readonly events: readonly GameEvent[];
}

/** 16.1 and 16.2: the token in hand, those left in the bag, and the batteries. */
export function BagBar({ position, events }: BagBarProps): ReactElement {
  const { scenario, state } = position;
  const draws = useMemo(() => events.flatMap((it) => (it.type === 'token-drawn' ? it.token : [])), [events]);
  const isTimerOut = draws.at(-1) === 'timer';
  const inHand = isTimerOut ? 'timer' : bagOf(position).drawn;
  // The notice outlasts the draw that follows, which may come at once.
  const [noticed, notice] = useState<number | null>(null);
  const latestTimer = draws.slice(-2).includes('timer') ? draws.lastIndexOf('timer') : noticed;
  if (latestTimer !== noticed) notice(latestTimer);
  const chance = chanceOfEnding(position);
  const count = (side: Side): ReactElement => <b>{tokensOf(position, side) ?? '?'}</b>;
  const hand = inHand ? tokenName(scenario, inHand) : state.phase === 'bag.draw' ? 'Next draw' : 'Round over';

  return (
    <section className="bag" aria-label="The bag">
      <p className="unseen" role="status">
        {draws.at(-2) === 'timer' && inHand && `The timer ended the last round. Round ${state.turn}. `}
        {inHand && <span key={draws.length}>{`${hand} drawn${inHand === 'timer' ? ': the round is over' : ''}.`}</span>}
      </p>
      <p className="unseen">
        The bag holds {contentsOf(position)}. Chance that the next draw ends the round:{' '}
        {chance === '?' ? 'unknown' : chance.replace('≤', 'at most ')}.
      </p>
      <div className="bag-hand" aria-hidden="true">
        <BagPicture />
        <span className="bag-palm">{inHand && <TokenPicture key={draws.length} token={inHand} />}</span>
        <span className={`bag-holder bag-holder-${inHand}`}>{hand}</span>
      </div>
      <div className="bag-left" aria-hidden="true" title={`The bag holds ${contentsOf(position)}`}>
        {count('allied')}
        <TokenPicture token="allied" />
        <TokenPicture token="timer" />
        <TokenPicture token="german" />
        {count('german')}
      </div>
      <p className="bag-chance" aria-hidden="true" title="The chance that the next draw ends the round">
        <b>{chance}</b> <span>ends next</span>
      </p>
      <Batteries position={position} />
      {noticed !== null && (
        <p key={noticed} className="bag-timer" aria-hidden="true">
          <TokenPicture token="timer" /> The timer ends the round
        </p>
      )}
    </section>
  );
}
