import { hexesBeside } from '../../hex/hexside.ts';
import { liveCharges } from '../../modules/bocage/charges.ts';
import { isPrepared, traceOfStep } from '../../modules/bocage/hedges.ts';
import { usesBangalores } from '../../modules/contacts/pioneering.ts';
import { NEVER, stackBarrier } from '../../rules/ground.ts';
import { isPlaced } from '../../rules/lookup.ts';
import type { Placed, Position, Unit } from '../../rules/state.ts';
import { isTank } from '../../scenario/vocabulary.ts';
import { best } from '../advice.ts';
import { isDefender } from '../doctrine.ts';
import { enemiesIn } from '../forces.ts';
import { type Goal, turnsTo } from '../habits/goals.ts';
import { type Advance, type Journey, journeysIn, type Site, sitesFor, turnsSaved } from './gaps.ts';
import { isFencedOff } from './hedges.ts';

/** In turns: how far an engineer goes to lay a charge, and the least that the gap must be worth. */
const [REACH, WORTH_A_CHARGE] = [1.5, 1];
/** In turns: an assault on a prepared position that need neither go round nor suffer for the hedge. */
const WAY_IN = 1.5;

/** The enemy would blow it in his next turn, so there is no time to walk to it. */
function hasChargeToCut(position: Position, { side, hex }: Placed): boolean {
  return liveCharges(position).some((it) => it.side !== side && hexesBeside(it.hexside).includes(hex));
}

function siteFor(
  { position, side, units, goals, goingOf }: Advance,
  engineer: Placed,
  journeys: readonly Journey[],
): Site | undefined {
  const { scenario, state } = position;
  const walk = (site: Pick<Site, 'from'>): number => Math.ceil(goingOf(engineer).turns(engineer.hex, site.from.id));
  const reach = goals.has(engineer) ? REACH * engineer.type.move : NEVER;
  const isNear = (from: Site['from']): boolean =>
    scenario.board.distance(engineer.hex, from.id) <= reach &&
    walk({ from }) < scenario.turns - state.turn &&
    !stackBarrier(position, engineer, from);
  const opensPosition = ({ from, to }: Site): boolean =>
    isPrepared(scenario, to.id) &&
    enemiesIn(position, side, to.id).length > 0 &&
    isFencedOff(position, engineer, from.id, to.id, 'assault') &&
    !to.neighbours
      .filter((near) => near === engineer.hex || from.neighbours.includes(near))
      .some((near) => !isFencedOff(position, engineer, near, to.id, 'assault'));
  const worthOf = (site: Site): number =>
    turnsSaved(position, journeys, site, walk(site) + 1) + (opensPosition(site) ? WAY_IN : 0) - walk(site) / 4;
  const wouldBeCut = ({ to }: Site): boolean =>
    enemiesIn(position, side, to.id).some(({ type, dispersed }) => type.kind === 'engineer' && !dispersed);
  const tanks = units.filter(isPlaced).filter(({ type, dispersed }) => isTank(type) && !dispersed);
  const isTanksWork = ({ from, to }: Site): boolean =>
    enemiesIn(position, side, to.id).length === 0 &&
    tanks.some(
      (tank) => traceOfStep(position, tank, from, to).length > 0 && goingOf(tank).turns(tank.hex, from.id) < 1,
    );
  const sites = sitesFor(position, engineer, isNear).filter((site) => !wouldBeCut(site) && !isTanksWork(site));
  return best(sites, worthOf, WORTH_A_CHARGE);
}

/** A unit with no way to any objective has no goal, and needs a gap the most. */
function barredJourneys({ position, side, units, goals, goingOf }: Advance): Journey[] {
  const objectives = position.state.objectives.filter(({ holder }) => holder !== side);
  return units
    .filter((unit) => unit.type.move > 0 && !goals.has(unit))
    .flatMap((unit) => objectives.map(({ hex }) => ({ unit, going: goingOf(unit), goal: hex })))
    .filter(({ unit, going, goal }) => turnsTo(going, unit, goal) === NEVER);
}

/** 14.8: where each engineer is to cut a charge or lay one. No two are sent to open the same hex. */
export function chargeJobs(plan: Advance): Map<Unit, Goal> {
  const { position, side, units } = plan;
  const jobs = new Map<Unit, Goal>();
  if (!position.scenario.modules.bocage) return jobs;
  const journeys = [...journeysIn(plan), ...barredJourneys(plan)];
  for (const unit of units.filter(isPlaced).filter(({ type }) => type.kind === 'engineer')) {
    if (hasChargeToCut(position, unit)) jobs.set(unit, { hex: unit.hex, task: 'breach' });
    // 17.14: a Bangalore is quicker.
    else if (!isDefender(position, side) && !usesBangalores(position, unit)) {
      const site = siteFor(plan, unit, journeys);
      const isTaken = [...jobs.values()].some(({ beyond }) => beyond === site?.to.id);
      if (site && !isTaken) jobs.set(unit, { hex: site.from.id, task: 'breach', beyond: site.to.id });
    }
  }
  return jobs;
}
