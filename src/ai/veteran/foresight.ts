import type { HexId } from '../../hex/id.ts';
import { DIE_FACES } from '../../rules/dice.ts';
import { driftedHex } from '../../rules/landing.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { FRESH_PHASE } from '../../rules/state-parts.ts';
import { has } from '../../rules/units.ts';
import type { Hex } from '../../scenario/board.ts';
import { enemyOf } from '../../scenario/vocabulary.ts';
import { sum } from '../advice.ts';
import { aimsFrom } from '../drift.ts';
import { aimFor } from './beaches.ts';
import { type Field, fieldFor } from './field.ts';
import { strikesFor } from './strikes.ts';

/** An enemy, and the chance that it will be in some hex when its next turn is over. */
export interface Sighting {
  readonly unit: Placed;
  readonly hex: HexId;
  readonly chance: number;
}

/** The chance that a DD tank will stay where it lands, and a chance too small to plot for. */
const [LINGERS, REMOTE] = [0.25, 0.04];
/** How fast a post grows less likely for each stake that it falls short, with perfect foresight. */
const SHARPNESS = 5;

/** The position as the enemy will find it, if nothing more happens in our turn. */
function enemysTurn({ position: { scenario, state }, side }: Field): Position {
  const turn = state.turn + Number(side === 'allied');
  return { scenario, state: { ...state, turn, phase: `${enemyOf(side)}.fire`, pending: [], thisPhase: FRESH_PHASE } };
}

/** A boat probably aims where we would, and then drifts. */
function landfallsOf(theirs: Field, boat: Placed, foresight: number): Sighting[] {
  const { board } = theirs;
  const [aims, likeliest, sure] = [aimsFrom(board, boat.hex), aimFor(theirs, boat), Math.min(foresight, 1)];
  return aims.flatMap((aim) => {
    const aimed = ((aim === likeliest ? sure : 0) + (1 - sure) / aims.length) * (has(boat, 'dd') ? LINGERS : 1);
    const chance = aimed / DIE_FACES.length;
    return DIE_FACES.map((die) => ({ unit: boat, hex: driftedHex(board.shoreline, aim, die), chance }));
  });
}

/** The better a post is than the unit's others, the likelier it is to be there. An attack makes its post the best. */
function postsOf(theirs: Field, unit: Placed, attackingFrom: Hex | undefined, foresight: number): Sighting[] {
  const { posts, best } = theirs.choiceOf(unit);
  const weighed = [...posts].map(([at, { merit }]) => {
    const lead = at === attackingFrom ? 1 : (merit - best.merit) / theirs.stake;
    return { hex: at.id, weight: Math.exp(SHARPNESS * foresight * lead) };
  });
  const total = sum(weighed, ({ weight }) => weight);
  return weighed
    .map(({ hex, weight }) => ({ unit, hex, chance: weight / total }))
    .filter(({ chance }) => chance > REMOTE);
}

/** Where the enemy will be after its next turn, by playing that turn as we would. */
export function foresee(field: Field): Sighting[] {
  const { side, judgement, judgements } = field;
  const theirs = fieldFor(enemysTurn(field), enemyOf(side), judgements);
  const offers = strikesFor(theirs).flatMap((strike) => strike.offers);
  return theirs.friends.flatMap(({ unit }) =>
    unit.status === 'afloat'
      ? landfallsOf(theirs, unit, judgement.foresight)
      : postsOf(theirs, unit, offers.find((offer) => offer.unit === unit)?.from, judgement.foresight),
  );
}
