import type { HexId } from '../../hex/id.ts';
import { modifierOf } from '../../rules/attack.ts';
import { stackIn } from '../../rules/lookup.ts';
import { isConcealed, isOneTarget } from '../../rules/spotting.ts';
import type { Placed } from '../../rules/state.ts';
import { DISPERSED, targetOf } from '../../rules/target.ts';
import type { Hex } from '../../scenario/board.ts';
import { enemyOf } from '../../scenario/vocabulary.ts';
import { sum } from '../advice.ts';
import { hedgeModifier } from '../bocage/hedges.ts';
import { faceOf, shotAt } from './gunnery.ts';
import type { Quarry } from './odds.ts';
import type { Piece, Reading } from './reading.ts';
import { remembered } from './remembered.ts';
import { bountyOn, usefulnessOf } from './worth.ts';

/** Units that one attack would strike. */
export interface Mark extends Quarry {
  readonly units: readonly Placed[];
  readonly at: Hex;
  /** Fire takes a unit in the open by itself, and close combat the whole hex, so a stack there is several marks. */
  readonly byFire: boolean;
  readonly byStorm: boolean;
  readonly hidden: boolean;
  /** The part of `ifKilled` that is the objective under it. */
  readonly ground: number;
  /** The harm that it could do us in a turn. */
  readonly menace: number;
  /** The fire that its enemies could bring on it from where they stand. */
  readonly covering: number;
}

/** An enemy with no turn left may still take opportunity fire, which counts as this much of one. */
const PASSING_SHOT = 0.5;
/** As a share of a kill. */
const WORST_DISPERSAL = 0.8;

export function pointsAt({ position }: Reading, hex: HexId): number {
  return position.state.objectives.find((objective) => objective.hex === hex)?.points ?? 0;
}

/** Units of either side, all in one hex, as a target. A unit that is only imagined there is welcome. */
export function quarryOf(
  { position }: Reading,
  units: readonly Placed[],
  worth: Pick<Quarry, 'ifKilled' | 'ifDispersed'>,
): Quarry {
  const target = targetOf(position, units, 'direct');
  const dispersed = target.modifiers.includes(DISPERSED);
  const modifier = modifierOf(target) - (dispersed ? DISPERSED.value : 0);
  return { face: faceOf(target), defence: target.defence, modifier, dispersed, ...worth };
}

/** For some of the `stacked` units of a hex. */
type WorthOf = (
  units: readonly Placed[],
  stacked: number,
) => Pick<Mark, 'ifKilled' | 'ifDispersed' | 'ground' | 'menace'>;

function marksOf(reading: Reading, pieces: readonly Piece[], foes: readonly Piece[], worthOf: WorthOf): Mark[] {
  const { position, board } = reading;
  const firers = foes.filter(({ unit }) => unit.status === 'ashore');
  const mark = (units: readonly Placed[], at: Hex, byFire: boolean, byStorm: boolean): Mark => {
    const worth = worthOf(units, stackIn(position, at.id).length);
    // Marks are read in the hottest loops, and spreading would give them a slower shape.
    const { face, defence, modifier, dispersed } = quarryOf(reading, units, worth);
    const covering = sum(firers, (foe) => shotAt(board, foe.card, foe.at, at)?.[face] ?? 0);
    const hidden = units.some((unit) => isConcealed(position, unit));
    const { ifKilled, ifDispersed, ground, menace } = worth;
    return {
      face,
      defence,
      modifier,
      dispersed,
      ifKilled,
      ifDispersed,
      units,
      at,
      byFire,
      byStorm,
      hidden,
      ground,
      menace,
      covering,
    };
  };
  return [...new Set(pieces.map(({ at }) => at))].flatMap((at) => {
    const stack = stackIn(position, at.id);
    const ashore = at.terrain !== 'sea';
    if (stack.length === 1 || isOneTarget(position, at.id)) return [mark(stack, at, true, ashore)];
    return [...stack.map((unit) => mark([unit], at, true, false)), ...(ashore ? [mark(stack, at, false, true)] : [])];
  });
}

/** What we stand to lose with our own units. */
export function ownWorth(reading: Reading): WorthOf {
  const { judgement } = reading;
  return (units, stacked) => {
    const use = sum(units, (unit) => usefulnessOf(reading, unit));
    const ground = (pointsAt(reading, (units[0] as Placed).hex) * judgement.ownGround * units.length) / stacked;
    const ifKilled = sum(units, (unit) => bountyOn(reading, unit)) + use + ground;
    return { ifKilled, ifDispersed: use * judgement.ownDispersal, ground, menace: 0 };
  };
}

/**
 * What a firer of this strength can expect from a mark: by itself, or as its share of an attack that some of those
 * who cover the mark would join. `counted` is its own part of that cover.
 */
export function shareOfShot(
  { board, odds, judgement }: Reading,
  from: Hex,
  mark: Mark,
  strength: number,
  counted: number,
): number {
  const fit = mark.dispersed ? { ...mark, dispersed: false } : mark;
  const pooled = strength + Math.max(mark.covering - counted, 0) * judgement.support;
  const hedge = hedgeModifier(board, from, mark.at);
  return Math.max(odds.ofFire(fit, strength, hedge), (odds.ofFire(fit, pooled, hedge) * strength) / pooled);
}

/** The best that a piece could do against any of these marks next turn, from where it stands. */
export function bestShotOf(reading: Reading, { card, at }: Piece, marks: readonly Mark[]): number {
  let most = 0;
  for (const mark of marks) {
    const strength = mark.byFire && !mark.hidden ? (shotAt(reading.board, card, at, mark.at)?.[mark.face] ?? 0) : 0;
    if (strength > 0) most = Math.max(most, shareOfShot(reading, at, mark, strength, strength));
  }
  return most;
}

/** What we stand to gain from the enemy's units: their points, their use, their ground, and the harm that they do. */
export function enemyWorth(reading: Reading): WorthOf {
  const { side, judgement, friends, enemies, turnsToCome } = reading;
  const ours = marksOf(reading, friends, enemies, ownWorth(reading));
  const turns = turnsToCome[enemyOf(side)];
  const menaceOf = remembered((unit: Placed): number => {
    const piece = enemies.find((enemy) => enemy.unit === unit);
    return piece && unit.status === 'ashore' ? bestShotOf(reading, piece, ours) : 0;
  });
  return (units, stacked) => {
    const use = sum(units, (unit) => usefulnessOf(reading, unit));
    const menace = sum(units, menaceOf);
    const ground = (pointsAt(reading, (units[0] as Placed).hex) * judgement.enemyGround * units.length) / stacked;
    const bounty = sum(units, (unit) => bountyOn(reading, unit));
    const active = sum(units, (unit) => (unit.forfeit && !unit.dispersed ? 0 : menaceOf(unit)));
    const lostTurn = units.some(({ status }) => status === 'afloat') ? 0 : use * judgement.enemyDispersal;
    const ifKilled = bounty + use + ground + menace * Math.min(judgement.menace, Math.max(turns, PASSING_SHOT));
    return {
      ifKilled,
      ifDispersed: Math.min(lostTurn + active * judgement.silenced, WORST_DISPERSAL * ifKilled),
      ground,
      menace,
    };
  };
}

export function enemyMarks(reading: Reading): Mark[] {
  return marksOf(reading, reading.enemies, reading.friends, enemyWorth(reading));
}
