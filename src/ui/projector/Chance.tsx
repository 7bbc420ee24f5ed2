import type { ReactElement } from 'react';
import { isThrow } from '../../game/throws.ts';
import { attackOnCover } from '../../modules/bag/cover.ts';
import type { Attack } from '../../rules/attack.ts';
import type { EventOf } from '../../rules/events.ts';
import { unitOf } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import { questionIn } from '../../words/faces.ts';
import { WATCH_NEED } from '../../words/modules/faces.ts';
import { listed } from '../../words/terms.ts';
import type { Following } from '../night/follower.ts';
import { isDrawing } from '../night/words.ts';
import { BigDraw } from './BigDraw.tsx';
import { BigReckoning } from './BigReckoning.tsx';
import { BigRoll, BigThrow } from './BigRoll.tsx';

/** 15.5: the room cannot see the patrol, and so knows only the sentries' dice. */
function BigWatch({ watch: { dice, count, sighted } }: { watch: EventOf<'watch-kept'> }): ReactElement {
  return (
    <section className="big-roll" aria-label="Die roll">
      <h2>Do the sentries see anything?</h2>
      <BigThrow {...{ dice, count }} />
      {sighted !== null && <p className="big-roll-outcome">{sighted ? 'Seen, if any are near' : 'Nothing stirs'}</p>}
      <p className="big-roll-need">{WATCH_NEED}</p>
    </section>
  );
}

/** 16.7: who is under fire, and what getting down would do to the odds. */
function BigCover({ position, attack }: { position: Position; attack: Attack }): ReactElement {
  return (
    <section className="big-roll" aria-label="Taking cover">
      <h2>{listed(attack.targets.map((id) => unitOf(position, id).name))} under fire</h2>
      <p className="big-roll-outcome">{attack.column} standing fast</p>
      <p className="big-roll-outcome">{attackOnCover(attack).column ?? 'Safe'} in cover</p>
    </section>
  );
}

/** What chance is deciding, or has just decided: a die, several dice, or a token. */
export function Chance({ following, isTeaching }: { following: Following; isTeaching: boolean }): ReactElement | null {
  const { bulletin, position, events, roll } = following;
  const { scenario, state } = position;
  const [top] = state.pending;
  if (top?.kind === 'cover') return <BigCover position={position} attack={top.attack} />;
  if (roll && questionIn(roll.position)) return isTeaching ? <BigReckoning roll={roll} /> : <BigRoll roll={roll} />;
  const index = events.findLastIndex(
    (event) => isThrow(event) || event.type === 'token-drawn' || event.type === 'dawn-broke',
  );
  const latest = events[index];
  if (latest?.type === 'watch-kept') return <BigWatch watch={latest} />;
  const token = latest?.type === 'token-drawn' ? latest.token : null;
  if (token === 'timer' || (token && state.bag?.drawn)) return <BigDraw key={index} {...{ scenario, token }} />;
  return isDrawing(bulletin) && !bulletin.slide ? <BigDraw scenario={scenario} token={null} /> : null;
}
