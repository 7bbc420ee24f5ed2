import { hexesApart } from '../../hex/grid.ts';
import { BELLY_UP } from '../../modules/bocage/rule-hooks.ts';
import { idsOf, stackIn } from '../../rules/lookup.ts';
import { pointsLeft } from '../../rules/movement.ts';
import { opportunityAttack, opportunityFirers } from '../../rules/opportunity-fire.ts';
import type { Placed } from '../../rules/state.ts';
import type { Advice } from '../advice.ts';
import { hedgeModifier, isFencedOff } from '../bocage/hedges.ts';
import { isAssaulter, isOverrunner } from '../forces.ts';
import { adviseAttack } from '../habits/pool.ts';
import { reinforce } from './allocation.ts';
import type { Field } from './field.ts';
import { bestShotOf, enemyWorth, type Mark, ownWorth, quarryOf } from './marks.ts';
import { hasteOf } from './merit.ts';
import { type Offer, priceOfAmmunition, priceOfPlot } from './offers.ts';
import type { Piece } from './reading.ts';
import { withMotive } from './reasons.ts';
import { usefulnessOf } from './worth.ts';

/** Holding fire keeps the shot for a better target, which is worth this much of a stake even on the last turn. */
const PATIENCE = 0.03;

/** The points of an empty objective of ours that the mover could still walk into. */
function prizeAhead({ position, side, goingOf, judgement, turnsToCome }: Field, mover: Placed): number {
  const reach = pointsLeft(mover) / Math.max(mover.type.move, 1) + 1e-6;
  const prizes = position.state.objectives
    .filter(({ hex, holder }) => holder === side && stackIn(position, hex).length === 0)
    .filter(({ hex }) => mover.type.kind !== 'truck' && goingOf(mover).turns(mover.hex, hex) <= reach);
  return Math.max(0, ...prizes.map(({ points }) => points)) * (turnsToCome[side] > 0 ? judgement.halt : 1);
}

/** The harm of the assault or overrun that the mover is placed to make. */
function stormAhead(field: Field, mover: Placed): number {
  const { position, board, odds, friends } = field;
  if (mover.done.landed || !(isAssaulter(mover) || isOverrunner(mover))) return 0;
  const worthOf = ownWorth(field);
  const harms = friends
    .filter(({ at }) => hexesApart(at, board.hex(mover.hex)) === 1 && at.terrain !== 'sea')
    .filter(({ at }) => !isFencedOff(position, mover, mover.hex, at.id, isAssaulter(mover) ? 'assault' : 'overrun'))
    .map(({ at }) => {
      const stack = stackIn(position, at.id);
      const { attack } = mover.type;
      const blows = isAssaulter(mover) ? { assault: attack } : { overrun: at.terrain === 'clear' ? attack : 0 };
      return odds.ofBlows(quarryOf(field, stack, worthOf(stack, stack.length)), { fire: 0, ...blows });
    });
  return Math.max(0, ...harms);
}

/** 10.4: a shot now costs the firer its next turn, which is its best shot then or its move. */
function priceOfShot(field: Field, piece: Piece): number {
  const { side, judgement, stake, danger, marks, turnsToCome } = field;
  const { unit, at } = piece;
  if (turnsToCome[side] === 0) return PATIENCE * stake;
  const isUnderWay = (field.plan.goals.get(unit)?.hex ?? unit.hex) !== unit.hex;
  const nextTurn = Math.max(
    judgement.lostShot * bestShotOf(field, piece, marks),
    isUnderWay ? hasteOf(field, unit) : 0,
    priceOfPlot(field, unit),
  );
  const exposure = Math.max(danger.staying(unit, at, true) - danger.staying(unit, at), 0);
  return (
    (PATIENCE + judgement.lostTurn) * stake + nextTurn + priceOfAmmunition(field, unit) + judgement.exposure * exposure
  );
}

export function opportunityFire(field: Field, mover: Placed): Advice {
  const { position, board, judgement, odds, friends } = field;
  const firers = opportunityFirers(position, mover);
  const { shares, modifiers } = opportunityAttack(position, firers, mover);
  const offers = friends.flatMap((piece): Offer[] => {
    const strength = shares.find(({ unit }) => unit === piece.unit.id)?.strength;
    if (!strength) return [];
    const hedge = hedgeModifier(board, piece.at, board.hex(mover.hex));
    return [
      { unit: piece.unit, role: 'fire', strength, price: priceOfShot(field, piece), from: piece.at, hedge, way: null },
    ];
  });
  const stopped = prizeAhead(field, mover) + stormAhead(field, mover);
  const { ifKilled, menace } = enemyWorth(field)([mover], stackIn(position, mover.hex).length);
  const rest = (judgement.halt * usefulnessOf(field, mover) * pointsLeft(mover)) / Math.max(mover.type.move, 1);
  const quarry = quarryOf(field, [mover], { ifKilled: ifKilled + stopped, ifDispersed: rest + stopped });
  const place = { units: [mover], at: board.hex(mover.hex), byFire: true, byStorm: false, hidden: false };
  const modifier = quarry.modifier + (modifiers.includes(BELLY_UP) ? BELLY_UP.value : 0);
  const mark: Mark = { ...quarry, ...place, modifier, ground: 0, menace, covering: 0 };
  const shot = reinforce((it, blows) => odds.ofBlows(it, blows), { mark, offers: [], profit: 0 }, offers, 0);
  const units = shot.offers.map(({ unit }) => unit);
  if (units.length === 0) {
    return {
      order: { type: 'pass' },
      reason: `A shot at ${mover.name} would cost the firers their next turn, which is worth more.`,
    };
  }
  const attack = opportunityAttack(position, units, mover);
  const order = { type: 'fire' as const, units: idsOf(units), targets: [mover.id] };
  return withMotive(field, shot, attack, adviseAttack(position, { units, attack }, 'take the passing shot at', order));
}
