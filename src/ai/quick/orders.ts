import type { HexId } from '../../hex/id.ts';
import { hasFuel, isBackEdge, quickOf } from '../../modules/quick/battle.ts';
import { routesOf } from '../../rules/reach.ts';
import { isCover } from '../../rules/sight.ts';
import type { Placed, Unit } from '../../rules/state.ts';
import { has } from '../../rules/units.ts';
import { enemyOf, isFoot } from '../../scenario/vocabulary.ts';
import { advise, best } from '../advice.ts';
import { chargeOn, fireOn } from '../bag/danger.ts';
import type { Situation, Use } from '../bag/situation.ts';
import { attackFromHere } from '../bag/uses.ts';
import { unitsOf } from '../forces.ts';
import { worthOf } from '../worth.ts';
import { type Aim, aimOf, stakeIn } from './aims.ts';
import { barragesIn, dumpShots } from './blasts.ts';
import { marchTo } from './marches.ts';

/** On the scale of `worthOf`. */
const MERIT = { cover: 0.05, byFuel: -0.25, reinforcement: 1.4 };
/** What an attack that needs no move gains over one that does. */
const STEADY = 0.01;

function recoveryOf({ position, temper }: Situation, unit: Unit): number {
  return temper.dispersal * (worthOf(position, unit) + stakeIn(position, unit));
}

/** 18.4 */
function healings(situation: Situation, medic: Placed): Use[] {
  const { position, side } = situation;
  return (has(medic, 'medic') ? unitsOf(position, side) : [])
    .filter(({ id, dispersed, type }) => dispersed && id !== medic.id && isFoot(type.kind))
    .filter(({ hex }) => position.scenario.board.distance(medic.hex, hex) <= 1)
    .map((unit) => ({
      value: recoveryOf(situation, unit),
      advice: advise(medic, `heal ${unit.name}`, { type: 'rally', unit: unit.id, by: medic.id }),
    }));
}

/** What standing in a hex is worth: the way made good, what is there, and the fire that it would draw. */
function postsFor(situation: Situation, unit: Placed, aim: Aim | null): (hex: HexId) => number {
  const { position, side, temper } = situation;
  const { board } = position.scenario;
  const { kits, brokeThrough } = quickOf(position);
  const turnsFrom = aim && marchTo(position, unit, aim.goals);
  return (hex) => {
    const [there, turns] = [{ ...unit, hex }, turnsFrom?.(hex) ?? 0];
    // The prize looms as it nears, so that the few orders go to the same few units.
    let merit = aim ? aim.prize / (1 + 2 * turns) - aim.pull * turns : 0;
    if (isCover(board.hex(hex))) merit += MERIT.cover;
    if (unit.dispersed && kits.includes(hex)) merit += recoveryOf(situation, unit);
    if (isBackEdge(board, enemyOf(side), hex) && !brokeThrough.includes(unit.id)) merit += MERIT.reinforcement;
    if (temper.fearAtRest === 0) return merit;
    if (board.hex(hex).neighbours.some((near) => hasFuel(position, near))) merit += MERIT.byFuel;
    return merit - temper.fearAtRest * fireOn(situation, there) - temper.fearOfCharge * chargeOn(situation, there);
  };
}

/** Gives the best that a unit could do with an order: an action, or a move and the action that it would lead to. */
export function ordersIn(situation: Situation): (unit: Placed) => Use | undefined {
  const { position } = situation;
  const barragesBy = barragesIn(situation);
  const actionOf = (unit: Placed): Use | undefined =>
    best(
      [attackFromHere, dumpShots, healings].flatMap((uses) => uses(situation, unit)).concat(barragesBy(unit)),
      ({ value }) => value,
      0,
    );

  const movesOf = (unit: Placed): Use[] => {
    const aim = aimOf(position, unit);
    const postIn = postsFor(situation, unit, aim);
    const here = postIn(unit.hex) + STEADY;
    return routesOf(position, unit).map(({ hex, path, cost }) => {
      const action = actionOf({ ...unit, hex, spotted: false, done: { ...unit.done, moved: true, spent: cost } });
      const { reason } = action?.advice ?? advise(unit, aim?.purpose ?? 'find a safer post', { type: 'end' });
      return {
        value: postIn(hex) - here + (action?.value ?? 0),
        advice: {
          reason: action ? reason.replace(': ', ': move up to ') : reason,
          order: { type: 'move', unit: unit.id, path },
        },
      };
    });
  };
  return (unit) => best([actionOf(unit) ?? [], unit.done.moved ? [] : movesOf(unit)].flat(), ({ value }) => value, 0);
}
