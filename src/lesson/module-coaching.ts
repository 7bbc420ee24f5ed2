import { barrages, canAct, choicesOf, moverIn, targetsOf } from '../game/choices.ts';
import { decisionIn, isDue } from '../game/legality.ts';
import { activeUnit } from '../modules/bag/activation.ts';
import { bagOf, hasBag } from '../modules/bag/tokens.ts';
import { minutesLeft, reconOf } from '../modules/recon/clock.ts';
import { patrolsStillOut } from '../modules/recon/patrols.ts';
import { isNight, isPatrol } from '../modules/recon/rule-hooks.ts';
import { isAtLeast } from '../rules/attack.ts';
import { aimedFire } from '../rules/direct-fire.ts';
import { stackIn, unitOf } from '../rules/lookup.ts';
import type { Placed, Position } from '../rules/state.ts';
import { has } from '../rules/units.ts';
import { between, listed } from '../words/terms.ts';
import type { Coach, Hint } from './coaching.ts';

/** With less than this left, a patrol should be thinking of home. */
const LAST_HOUR = 60;

const patrolling: Coach = function* (position, own) {
  const { chips, registrations } = reconOf(position);
  if (minutesLeft(position) <= LAST_HOUR && patrolsStillOut(position).length > 0)
    yield { text: 'It is the last hour. Only a patrol that gets home has found anything.', rule: '15.9' };
  const scouts = own.filter(isPatrol);
  const prizes = position.state.objectives.map(({ hex }) => hex);
  for (const order of scouts.flatMap((unit) => [...choicesOf(position, unit, ['register', 'spot'])])) {
    if (order.type !== 'register' && order.type !== 'spot') continue;
    const [{ hex }, { name }] = [order, unitOf(position, order.unit)];
    const isFound = chips.some((it) => it.hex === hex);
    if (order.type === 'register' && isFound && !registrations.some((it) => it.hex === hex))
      yield { text: `Someone is in ${hex}. ${name} can register it for the guns.`, rule: '15.8', hex };
    if (order.type === 'spot' && !isFound && prizes.includes(hex))
      yield {
        text: `${name} can see the objective in ${hex}. Spot there: the fifth try is far easier.`,
        rule: '15.3',
        hex,
      };
  }
  yield {
    text: 'Creep up to where you can see an objective. A hedge hides whatever is not right behind it.',
    rule: '15.2',
  };
};

const drawing: Coach = function* (position, own) {
  for (const commander of own.filter((unit) => has(unit, 'commander'))) {
    const [order] = choicesOf(position, commander, ['rally']);
    if (order?.type === 'rally' && order.by)
      yield {
        text: `${commander.name} can rally ${unitOf(position, order.unit).name}, and that takes no token.`,
        rule: '16.8',
        hex: commander.hex,
      };
  }
  for (const unit of own.filter((it) => canAct(position, it, ['fire'])))
    for (const targets of targetsOf(position, unit)) {
      const { column, hex } = aimedFire(position, [unit], targets);
      if (isAtLeast(column, '2-1'))
        yield {
          text: `${unit.name} can fire at ${listed(targets.map(({ name }) => name))} at ${column}.`,
          rule: '16.3',
          hex,
        };
    }
  if (bagOf(position).acting) {
    if (activeUnit(position)) yield { text: 'Draw the next token when this unit has done.', rule: '16.3' };
    return;
  }
  const isSafe = (hex: string): boolean => own.every((unit) => position.scenario.board.distance(unit.hex, hex) > 1);
  const { hex } = barrages(position).find((it) => isSafe(it.hex) && stackIn(position, it.hex).length > 0) ?? {};
  if (hex)
    yield {
      text: `A battery can fire on ${hex}, with none of your men near. Its shots are counted.`,
      rule: '16.10',
      hex,
    };
  yield { text: 'The timer may be the next token, so do first what matters most.', rule: '16.2' };
};

/** The hints for a decision that only the night or the bag brings. Null for any other. */
export function moduleHints(position: Position, own: readonly Placed[]): Hint[] | null {
  if (isNight(position))
    return moverIn(position)
      ? [{ text: 'A patrol that you kill tells nothing, but one that lives has marked your flash.', rule: '15.6' }]
      : [...patrolling(position, own)];
  if (!hasBag(position)) return null;
  if (decisionIn(position)?.kind === 'take-cover')
    return [
      { text: 'Take cover if it removes the risk of a loss, or if a commander is near to get them up.', rule: '16.7' },
    ];
  if (moverIn(position))
    return [{ text: 'Whoever fires now has acted for this round, but has used no token of yours.', rule: '16.11' }];
  return isDue(position, 'barrage') ? [...drawing(position, own)] : null;
}

/** What engineers can do about hedges and wire. */
export const sapping: Coach = function* (position, own) {
  const { board, modules } = position.scenario;
  for (const unit of own)
    for (const order of choicesOf(position, unit, ['blow', 'cut', 'lay'])) {
      const { name, hex } = unit;
      if (order.type === 'blow')
        yield { text: `${name} can blow the charge ${between(order.hexside)}, at no cost.`, rule: '14.9', hex };
      if (order.type === 'cut')
        yield { text: `${name} can cut the enemy's charge before it is blown.`, rule: '14.8', hex };
      if (order.type !== 'lay') continue;
      const hexside = board.hexside(hex, order.hex);
      const isHeld = stackIn(position, order.hex).some(({ side }) => side !== unit.side);
      if (board.wire.has(hexside) || (isHeld && modules.bocage?.positions.includes(order.hex)))
        yield {
          text: `A charge ${between(hexside)} would open the way next turn. ${name} can lay one.`,
          rule: '14.8',
          hex,
        };
    }
};
