import type { HexId } from '../../hex/id.ts';
import { COMMAND_RANGE } from '../../modules/bag/rally.ts';
import { READY } from '../../modules/bag/record.ts';
import { minesStop } from '../../rules/ground.ts';
import { isPlaced, markerIn, stackIn } from '../../rules/lookup.ts';
import { isCover } from '../../rules/sight.ts';
import type { Placed, Unit } from '../../rules/state.ts';
import { NO_DEEDS } from '../../rules/state-parts.ts';
import { has } from '../../rules/units.ts';
import { isFoot } from '../../scenario/vocabulary.ts';
import { sum } from '../advice.ts';
import { enemiesIn, hasBoatsToCome, isAssaulter } from '../forces.ts';
import { turnsTo } from '../habits/goals.ts';
import { bestBlow } from './blows.ts';
import { chargeOn, fireOn } from './danger.ts';
import type { Situation } from './situation.ts';

/** On the scale of `worthOf`. */
const MERIT = { cover: 0.06, fort: 0.6, crowded: -0.08, shoreline: -0.5, ownShells: -0.6, mines: -1.5, inCommand: 0.1 };
/** In hexes: an objective with an enemy this near needs a guard. */
const NEAR = 5;
/** In turns of travel, so that a hex with no way on can still be compared. */
const FARTHEST = 30;
/** The shares of the usual pull that a goal has on a unit that cannot assault, and on one that only hunts. */
const PULL = { support: 0.7, hunt: 0.4 };

function marchOf(
  { position, side, goals, goingOf, temper, roundsLeft }: Situation,
  unit: Unit,
): (hex: HexId) => number {
  const goal = goals.get(unit);
  if (!goal) return () => 0;
  const going = goingOf(unit);
  const urgency = Math.min((1 + turnsTo(going, unit, goal.hex)) / (1 + roundsLeft), 1);
  const pull = (goal.task === 'hunt' ? PULL.hunt : 1) * (isAssaulter(unit) ? 1 : PULL.support);
  // Only those who can assault need come right up to a goal that is held.
  const nearEnough = !isAssaulter(unit) && enemiesIn(position, side, goal.hex).length > 0 ? 2 / unit.type.move : 0;
  const price = temper.travel * pull * (1 + temper.haste * urgency);
  return (hex) => -price * Math.min(Math.max(going.turns(hex, goal.hex), nearEnough), FARTHEST);
}

/** 16.8: a commander wants his men within reach, the dispersed most of all, and draws towards those who are not. */
function commandOf({ position, units }: Situation, commander: Unit): (hex: HexId) => number {
  const { board } = position.scenario;
  const men = units.filter(isPlaced).filter(({ id }) => id !== commander.id);
  return (hex) =>
    sum(men, (unit) => {
      const beyond = Math.max(board.distance(hex, unit.hex) - COMMAND_RANGE, 0);
      const need = (unit.dispersed ? 3 : 1) * (isAssaulter(unit) ? 2 : 1);
      return (MERIT.inCommand * need) / (1 + beyond);
    });
}

function objectiveIn({ position, side, enemies, temper }: Situation, unit: Unit, hex: HexId): number {
  const objective = position.state.objectives.find((it) => it.hex === hex);
  if (!objective) return 0;
  const isAlone = stackIn(position, hex).every(({ id }) => id === unit.id);
  const needsGuard = isAlone && enemies.some((enemy) => position.scenario.board.distance(enemy.hex, hex) <= NEAR);
  return objective.points * ((objective.holder === side ? 0 : temper.take) + (needsGuard ? temper.hold : 0));
}

/** What a hex is worth to a unit for the ground alone: the march, the objectives and the shelter. */
export function groundFor(situation: Situation, unit: Unit): (hex: HexId) => number {
  const { position, units } = situation;
  const { board } = position.scenario;
  const draw = has(unit, 'commander') ? commandOf(situation, unit) : marchOf(situation, unit);
  const boatsToCome = hasBoatsToCome(position);
  return (hex) => {
    let merit = draw(hex) + objectiveIn(situation, unit, hex);
    if (isCover(board.hex(hex))) merit += MERIT.cover;
    if (isFoot(unit.type.kind) && markerIn(position, hex, 'fort')) merit += MERIT.fort;
    if (stackIn(position, hex).some(({ id }) => id !== unit.id)) merit += MERIT.crowded;
    if (boatsToCome && board.hex(hex).onShoreline) merit += MERIT.shoreline;
    if (units.some(({ plot }) => plot === hex)) merit += MERIT.ownShells;
    if (minesStop(position, unit, hex)) merit += MERIT.mines;
    return merit;
  };
}

/** What the fighting adds to a hex: the attack that a unit would have from it next, less those that it would draw. */
export function fightingAt(situation: Situation, unit: Placed): number {
  const { prospect, fearAtRest, fearOfCharge } = situation.temper;
  let merit = 0;
  if (prospect > 0 && situation.roundsLeft > 0)
    merit += prospect * (bestBlow(situation, { ...unit, done: NO_DEEDS, activation: READY })?.harm ?? 0);
  if (fearAtRest > 0) merit -= fearAtRest * fireOn(situation, unit);
  if (fearOfCharge > 0) merit -= fearOfCharge * chargeOn(situation, unit);
  return merit;
}
