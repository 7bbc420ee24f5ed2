import type { HexId } from '../../hex/id.ts';
import { CARPETS_CARRIED } from '../../rules/funnies.ts';
import { NEVER, terrainOf } from '../../rules/ground.ts';
import { markerIn, passengerOf } from '../../rules/lookup.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { has } from '../../rules/units.ts';
import { isVehicle } from '../../scenario/vocabulary.ts';
import { best } from '../advice.ts';
import { chargeJobs } from '../bocage/sapping.ts';
import { type Going, meansOf, survey } from '../distance.ts';
import type { Outlook } from '../doctrine.ts';
import { hasBridges } from '../forces.ts';
import { type ThreatMap, threatMap } from '../threats.ts';
import { chooseGoals, type Goal, turnsTo } from './goals.ts';

/** What a side means to do, worked out afresh for each decision. */
export interface Plan extends Outlook {
  readonly threatTo: ThreatMap;
  /** Its units that are ashore or free to come on, without their passengers. */
  readonly units: readonly Unit[];
  readonly goingOf: (unit: Unit) => Going;
  /** A unit with no goal stays where it is. */
  readonly goals: ReadonlyMap<Unit, Goal>;
  /** The hexes on its vehicles' ways to their objectives. */
  readonly lanes: ReadonlySet<HexId>;
}

/** Turns that an engineer will go out of its way for an obstacle. */
const DETOUR = 2;

function needsBridge(position: Position, hex: HexId): boolean {
  const gap = markerIn(position, hex, 'trench') || terrainOf(position, position.scenario.board.hex(hex)) === 'stream';
  return Boolean(gap) && !markerIn(position, hex, 'bridge') && !markerIn(position, hex, 'wreck');
}

function needsCarpet(position: Position, hex: HexId): boolean {
  const { terrain, onShoreline, roadTo } = position.scenario.board.hex(hex);
  const heavyGoing = (terrain === 'bluff' || terrain === 'beach') && !onShoreline && roadTo.length === 0;
  return heavyGoing && !markerIn(position, hex, 'carpet');
}

/** Which hexes are work for a specialist, and how many turns it will travel to one. Null for other units. */
function tradeOf(plan: Plan, unit: Unit): { isWork: (hex: HexId) => boolean; reach: number } | null {
  const { position, side, goals } = plan;
  const isMined = (hex: HexId): boolean => markerIn(position, hex, 'mines') !== undefined;
  const isBlocked = (hex: HexId): boolean => markerIn(position, hex, 'block') !== undefined;
  if (has(unit, 'flail')) return { isWork: isMined, reach: 2 * DETOUR };
  if (hasBridges(unit)) return { isWork: (hex) => needsBridge(position, hex), reach: 3 * DETOUR };
  if (has(unit, 'bobbin') && unit.carpetsLaid < CARPETS_CARRIED)
    return { isWork: (hex) => needsCarpet(position, hex), reach: 2 * DETOUR };
  if (has(unit, 'avre')) {
    const goal = goals.get(unit);
    const toFort = goal && markerIn(position, goal.hex, 'fort') ? turnsTo(plan.goingOf(unit), unit, goal.hex) : NEVER;
    return { isWork: isBlocked, reach: Math.min(toFort, 2 * DETOUR) };
  }
  if (unit.type.kind !== 'engineer') return null;
  const flails = meansOf(position, side).mines;
  return { isWork: (hex) => isBlocked(hex) || (!flails && isMined(hex)), reach: DETOUR };
}

/** Sends each specialist to the nearest obstacle in the lanes that no other has taken on. */
function chooseJobs(plan: Plan): Map<Unit, Goal> {
  const offers = plan.units.flatMap((unit) => {
    const trade = tradeOf(plan, unit);
    return [...(trade ? plan.lanes : [])]
      .filter((hex) => trade?.isWork(hex))
      .map((hex) => ({ unit, hex, turns: turnsTo(plan.goingOf(unit), unit, hex) }))
      .filter(({ turns }) => turns < (trade?.reach ?? 0));
  });
  const jobs = new Map<Unit, Goal>();
  const taken = new Set<string>();
  for (const { unit, hex } of offers.sort((a, b) => a.turns - b.turns)) {
    const job = `${unit.type.id} ${hex}`;
    if (jobs.has(unit) || taken.has(job)) continue;
    jobs.set(unit, { hex, task: 'breach' });
    taken.add(job);
  }
  return jobs;
}

/** `choose` gives the units their goals, before the specialists are sent to the obstacles on the way to them. */
export function planFor(outlook: Outlook, choose: typeof chooseGoals = chooseGoals): Plan {
  const { position, side } = outlook;
  const { turn, units: everyone } = position.state;
  const isAtHand = (unit: Unit): boolean =>
    unit.status === 'ashore' || (unit.status === 'waiting' && unit.enter !== null && (unit.turn ?? 1) <= turn);
  const units = everyone.filter((unit) => unit.side === side && !unit.carrier && isAtHand(unit));
  const goingOf = survey(position, side);
  const mobile = units.filter(
    (unit) => unit.type.move > 0 && (unit.type.kind !== 'truck' || passengerOf(position, unit)),
  );
  const goals = choose(outlook, mobile, goingOf);

  const ways = [...goals].flatMap(([unit, { hex }]) => {
    const going = goingOf(unit);
    const from = unit.hex ?? best(unit.enter ?? [], (entry) => -going.turns(entry, hex));
    const way = from ? going.way(from, hex) : [];
    return isVehicle(unit.type.kind) ? way : way.filter((step) => markerIn(position, step, 'mines'));
  });
  const plan = { ...outlook, threatTo: threatMap(outlook), units, goingOf, goals, lanes: new Set(ways) };
  return { ...plan, goals: new Map([...goals, ...chooseJobs(plan), ...chargeJobs(plan)]) };
}
