/**
 * Tries cheap tricks on the veteran: `npx tsx scripts/cheap-tricks.ts SCENARIO GAMES [TRICK...]`. The trickster plays
 * as a veteran wherever its trick has nothing to say, so a trick works if it scores better than `none`.
 */
import { best } from '../src/ai/advice.ts';
import { survey } from '../src/ai/distance.ts';
import { isAuxiliary, unitsOf } from '../src/ai/forces.ts';
import { findScenario, readScenario } from '../src/cli/files.ts';
import { choicesOf, moverIn } from '../src/game/choices.ts';
import { isDue } from '../src/game/legality.ts';
import { nextOrder, tableFor } from '../src/match/match.ts';
import type { Result } from '../src/rules/events.ts';
import { minesStop } from '../src/rules/ground.ts';
import { footprintsOf, opportunityFirers } from '../src/rules/opportunity-fire.ts';
import type { Order } from '../src/rules/orders.ts';
import { type Route, routesOf } from '../src/rules/reach.ts';
import { nextWave } from '../src/rules/staging.ts';
import type { Position, Unit } from '../src/rules/state.ts';
import { has, roomIn } from '../src/rules/units.ts';
import type { Scenario } from '../src/scenario/scenario.ts';
import { stagingArea } from '../src/scenario/sectors.ts';
import type { Side } from '../src/scenario/vocabulary.ts';
import { resultsLine } from './results-line.ts';

type Trick = (position: Position, side: Side) => Order | null;

/** Every boat waits as near as it can to a place along the coast, from 0 in the west to 1 in the east. */
function massing(place: number): Trick {
  return (position) => {
    const { scenario } = position;
    const { offshore } = scenario.board;
    const unit = isDue(position, 'stage') && nextWave(position).find(({ status }) => status === 'waiting');
    if (!unit) return null;
    const open = stagingArea(scenario, unit).filter((sea) => roomIn(position, sea) > 1);
    const hex = best(open, (sea) => -Math.abs(offshore.indexOf(sea) - place * offshore.length));
    return hex ? { type: 'stage', unit: unit.id, hex } : null;
  };
}

/** Before anyone else moves, each of some units takes the route that scores best. */
function sending(isSent: (unit: Unit) => boolean, scoreOf: (at: Position, unit: Unit, route: Route) => number): Trick {
  return (position, side) => {
    const units = isDue(position, 'move') ? position.state.units : [];
    for (const unit of units.filter(
      (it) => it.side === side && isSent(it) && footprintsOf(position, it).length === 0,
    )) {
      const routes = routesOf(position, unit).filter(({ hex }) => !minesStop(position, unit, hex));
      const route = best(routes, (it) => scoreOf(position, unit, it), 0);
      if (route) return { type: 'move', unit: unit.id, path: route.path };
    }
    return null;
  };
}

function gunsDrawn(position: Position, unit: Unit, { hex, cost }: Route): number {
  const footprints = [{ unit: unit.id, hex, cost, concealed: false }];
  return opportunityFirers(position, { ...unit, hex, status: 'ashore' }, footprints).length;
}

function nearnessToAPrize(position: Position, unit: Unit, { hex }: Route): number {
  const going = survey(position, unit.side)(unit);
  const prizes = position.state.objectives.filter(({ holder }) => holder !== unit.side);
  return Math.max(0, ...prizes.map((prize) => prize.points / (1 + going.turns(hex, prize.hex))));
}

const sittingStill: Trick = (position) => (isDue(position, 'move') ? { type: 'end' } : null);

const shootingAtAll: Trick = (position, side) => {
  const units = moverIn(position) ? unitsOf(position, side) : [];
  return units.flatMap((unit) => [...choicesOf(position, unit, ['fire'])])[0] ?? null;
};

const TRICKS: Record<string, readonly [Side, Trick]> = {
  none: ['allied', () => null],
  'british-mass-west': ['allied', massing(0.15)],
  'british-mass-centre': ['allied', massing(0.5)],
  'british-mass-east': ['allied', massing(0.85)],
  'british-sit-still': ['allied', sittingStill],
  'british-bait': ['allied', sending((unit) => isAuxiliary(unit) && !has(unit, 'bridgelayer'), gunsDrawn)],
  'british-rush': ['allied', sending((unit) => unit.type.move >= 8 && !has(unit, 'flail'), nearnessToAPrize)],
  'german-sit-still': ['german', sittingStill],
  'german-shoot-at-all': ['german', shootingAtAll],
  'german-bait': ['german', sending(isAuxiliary, gunsDrawn)],
  'german-rush': ['german', sending((unit) => unit.type.move >= 7, nearnessToAPrize)],
};

function trial(scenario: Scenario, games: number, [side, trick]: readonly [Side, Trick]): string {
  const match = { games, seed: 1, allied: 'veteran', german: 'veteran' } as const;
  const results = Array.from({ length: games }, (_, index) => {
    const table = tableFor(scenario, match, index);
    for (let prompt = table.prompt; prompt; prompt = table.prompt) {
      const { seat } = prompt.decision;
      const order = (seat === side && trick(table.positionFor(side), side)) || nextOrder(table, match, prompt);
      table.submit(seat, prompt.token, order);
    }
    return table.positionFor('referee').state.result as Result;
  });
  return resultsLine(results);
}

const [name = 'king-sector', games = '40', ...chosen] = process.argv.slice(2);
const scenario = readScenario(findScenario(name));
for (const [title, trick] of Object.entries(TRICKS)) {
  if (chosen.length === 0 || chosen.includes(title)) console.log(`${title}: ${trial(scenario, Number(games), trick)}`);
}
