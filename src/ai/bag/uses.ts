import type { HexId } from '../../hex/id.ts';
import { wasHalted } from '../../rules/intelligence.ts';
import { isPlaced, passengerOf, unitOf } from '../../rules/lookup.ts';
import { footprintsOf } from '../../rules/opportunity-fire.ts';
import { type Route, routesOf } from '../../rules/reach.ts';
import type { Placed, Unit } from '../../rules/state.ts';
import { has } from '../../rules/units.ts';
import { advise, best } from '../advice.ts';
import { isArtillery, isAuxiliary, placeName } from '../forces.ts';
import { bestMove } from '../habits/movement.ts';
import { adviseAttack } from '../habits/pool.ts';
import { remembered } from '../veteran/remembered.ts';
import { type Blow, bestBlow } from './blows.ts';
import { passingShotAt } from './danger.ts';
import { fightingAt, groundFor } from './posts.ts';
import type { Situation, Use } from './situation.ts';

/** Only so many hexes, the best for their ground, are weighed for the fighting, besides those next to an enemy. */
const SHORTLIST = 16;
/** What it is worth to bring a unit on, and the most turns that one move is reckoned to save. */
const COMING_ON = 0.6;
const MOST_TURNS_GAINED = 2;

const VERBS = { fire: 'fire on', assault: 'assault', overrun: 'overrun' };
const APPROACHES = { fire: 'move and shoot at', assault: 'charge', overrun: 'line up to overrun' };

export function attackFromHere(situation: Situation, unit: Unit): Use[] {
  const blow = isPlaced(unit) && bestBlow(situation, unit);
  if (!blow) return [];
  const { order, attack, harm } = blow;
  return [
    { value: harm, advice: adviseAttack(situation.position, { units: [unit], attack }, VERBS[order.type], order) },
  ];
}

function purposeOf({ position, side, goals, goingOf }: Situation, unit: Unit, to: HexId, blow?: Blow): string {
  const objective = position.state.objectives.find(({ hex }) => hex === to);
  if (objective && objective.holder !== side) return `take ${placeName(position, to)}`;
  if (blow) return `${APPROACHES[blow.order.type]} ${unitOf(position, blow.attack.targets[0] ?? '').name}`;
  if (objective) return `go to hold ${placeName(position, to)}`;
  if (has(unit, 'commander')) return 'keep where he can rally his men';
  const goal = goals.get(unit);
  const isNearer = goal && (!unit.hex || goingOf(unit).turns(to, goal.hex) < goingOf(unit).turns(unit.hex, goal.hex));
  if (!isNearer) return `take a better post in ${to}`;
  return `${goal.task === 'breach' ? 'go to open the way at' : 'advance on'} ${placeName(position, goal.hex)}`;
}

function moveUse(situation: Situation, unit: Unit, { hex, path }: Route, value: number, blow?: Blow): Use {
  return { value, advice: advise(unit, purposeOf(situation, unit, hex, blow), { type: 'move', unit: unit.id, path }) };
}

/** The unit as it would be at the end of a route. */
function after({ position }: Situation, unit: Unit, { hex, path, cost }: Route): Placed {
  const { board } = position.scenario;
  const byRoad = path.some((step, index) => board.hex(path[index - 1] ?? unit.hex ?? step).roadTo.includes(step));
  const { spent, savedOnRoad } = unit.done;
  const done = { ...unit.done, moved: true, spent: spent + cost, savedOnRoad: savedOnRoad || byRoad };
  return { ...unit, hex, status: 'ashore', spotted: false, done };
}

/** The best move of a fighting unit, with the attack that it could make at the end of it. */
function manoeuvre(situation: Situation, unit: Unit): Use[] {
  const { position, enemies, temper } = situation;
  const { board } = position.scenario;
  const groundAt = groundFor(situation, unit);
  const riskAt = remembered((hex: HexId) => passingShotAt(situation, unit, hex));
  const moves = routesOf(position, unit)
    .map((route) => ({ route, ground: groundAt(route.hex) }))
    .sort((a, b) => b.ground - a.ground)
    .filter(({ route }, rank) => rank < SHORTLIST || enemies.some(({ hex }) => board.distance(hex, route.hex) === 1))
    .map(({ route, ground }) => {
      const there = after(situation, unit, route);
      const blow = bestBlow(situation, there);
      const risk = temper.fearOnTheWay > 0 ? temper.fearOnTheWay * Math.max(...route.path.map(riskAt)) : 0;
      return { route, blow, merit: ground + fightingAt(situation, there) + (blow?.harm ?? 0) - risk };
    });
  const found = best(moves, ({ merit }) => merit);
  if (!found) return [];
  const value = isPlaced(unit)
    ? found.merit - groundAt(unit.hex) - fightingAt(situation, unit)
    : COMING_ON + (found.blow?.harm ?? 0);
  return [moveUse(situation, unit, found.route, value, found.blow)];
}

/** Those with a job other than fighting go where the habits would send them. */
function errand(situation: Situation, unit: Unit): Use[] {
  const { goals, doctrine, temper } = situation;
  const move = bestMove(situation, unit);
  const turn = goals.get(unit)?.task === 'breach' ? doctrine.turnOfBreaching : temper.travel;
  return move ? [moveUse(situation, unit, move, Math.min(move.gain, MOST_TURNS_GAINED) * turn)] : [];
}

function movesOf(situation: Situation, unit: Unit): Use[] {
  const { position, goals } = situation;
  // 13.5: it moves once, unless it was halted.
  if (footprintsOf(position, unit).length > 0 && !wasHalted(position.state, unit)) return [];
  const hasJob =
    goals.get(unit)?.task === 'breach' || isAuxiliary(unit) || isArtillery(unit) || passengerOf(position, unit);
  return hasJob || has(unit, 'flail') ? errand(situation, unit) : manoeuvre(situation, unit);
}

/** The best that a unit could do by moving and attacking, were the token its own. */
export function bestUse(situation: Situation, unit: Unit): Use | undefined {
  return best([...attackFromHere(situation, unit), ...movesOf(situation, unit)], ({ value }) => value, 0);
}
