import { targetsOf } from '../../game/choices.ts';
import { isInForce, missionOf } from '../../modules/contacts/mission.ts';
import { aimedFire } from '../../rules/direct-fire.ts';
import { idsOf } from '../../rules/lookup.ts';
import type { Placed, Position } from '../../rules/state.ts';
import type { Mission } from '../../scenario/contacts-schema.ts';
import { isVehicle, type Kind } from '../../scenario/vocabulary.ts';
import { type Advice, advise, best, firstAdvice } from '../advice.ts';
import { unitsOf } from '../forces.ts';
import { adviseAttack } from '../habits/pool.ts';
import { type Drive, driveOn, routeOf } from './driving.ts';

type Priority = Mission['priorities'][number]['do'];

/** A duty with neither targets nor a path is to stay put. */
interface Duty {
  readonly what: string;
  readonly targets?: readonly Placed[];
  readonly path?: Drive['path'];
}

/** Undefined if the vehicle cannot do it. */
type Drill = (position: Position, unit: Placed) => Duty | undefined;

const STAY: Duty = { what: 'stay' };
/** In shots. */
const LOW = 1;

const fireAt =
  (what: string, isWanted: (kind: Kind) => boolean): Drill =>
  (position, unit) => {
    if (position.state.phase !== 'german.fire') return undefined;
    const open = targetsOf(position, unit)
      .filter((group) => group.some(({ type }) => isWanted(type.kind)))
      .filter((group) => aimedFire(position, [unit], group).column);
    const targets = best(open, ([first]) => -position.scenario.board.distance(unit.hex, (first as Placed).hex));
    return targets && { what, targets };
  };

const DRIVES: Record<Drive['by'], string> = {
  route: 'drive on along the route to',
  detour: 'go round what bars the route, to',
  return: 'make for the route again, by',
};

const advance: Drill = (position, unit) => {
  const drive = driveOn(position, unit, routeOf(position, unit) ?? []);
  return drive && { what: `${DRIVES[drive.by]} ${drive.path.at(-1)}`, path: drive.path };
};

/** One that has got back to the start of its route stays there. */
const withdraw: Drill = (position, unit) => {
  const way = (unit.rounds ?? LOW + 1) <= LOW && routeOf(position, unit);
  if (!way) return undefined;
  if (way[0] === unit.hex) return STAY;
  const drive = driveOn(position, unit, way.toReversed());
  return drive && { what: `pull back to ${drive.path.at(-1)}, being short of ammunition`, path: drive.path };
};

const DRILLS: Record<Priority, Drill> = {
  'fire-at-armour': fireAt('put armour first, and fire on', isVehicle),
  'fire-at-weapons': fireAt('put heavy weapons first, and fire on', (kind) => kind === 'weapons' || kind === 'gun'),
  'fire-at-nearest': fireAt('fire on the nearest enemy,', () => true),
  advance,
  'withdraw-when-low': withdraw,
  hold: () => STAY,
};

/** 17.6 and 17.7 */
function prioritiesIn(position: Position): Priority[] {
  const table = missionOf(position).priorities.filter(({ from = 1 }) => from <= position.state.turn);
  return [...(isInForce(position, 'keep-moving') ? (['advance'] as const) : []), ...table.map((it) => it.do)];
}

/** In a mission with no priorities, the vehicles are played as in any game. */
export function vehiclesUnderOrders(position: Position): Placed[] {
  const { priorities, routes } = missionOf(position);
  const isOrdered = priorities.length > 0 || (routes.length > 0 && isInForce(position, 'keep-moving'));
  return isOrdered ? unitsOf(position, 'german').filter(({ type }) => isVehicle(type.kind)) : [];
}

function dutyOf(position: Position, unit: Placed): Duty {
  for (const priority of unit.done.moved ? [] : prioritiesIn(position)) {
    const duty = DRILLS[priority](position, unit);
    if (duty) return duty;
  }
  return STAY;
}

/** 6.1: a target is fired on once in a phase, so all who have chosen it fire together. */
function openFire(position: Position, vehicles: readonly Placed[]): Advice | null {
  const duties = vehicles.map((unit) => ({ unit, ...dutyOf(position, unit) }));
  return firstAdvice(duties, ({ what, targets }) => {
    if (!targets) return null;
    const units = duties.filter((it) => it.targets?.[0] === targets[0]).map(({ unit }) => unit);
    const attack = aimedFire(position, units, targets);
    return adviseAttack(position, { units, attack }, what, {
      type: 'fire',
      units: idsOf(units),
      targets: attack.targets,
    });
  });
}

/** The head of a column goes first. */
function driveOff(position: Position, vehicles: readonly Placed[]): Advice | null {
  const hexesToGo = (unit: Placed): number => routeOf(position, unit)?.toReversed().indexOf(unit.hex) ?? 0;
  return firstAdvice(
    vehicles.toSorted((a, b) => hexesToGo(a) - hexesToGo(b)),
    (unit) => {
      const { what, path } = dutyOf(position, unit);
      return path ? advise(unit, what, { type: 'move', unit: unit.id, path }) : null;
    },
  );
}

/** 17.7: each vehicle does the first thing on the table that it can. */
export function vehicleAdvice(position: Position, vehicles: readonly Placed[]): Advice | null {
  const { phase } = position.state;
  if (phase === 'german.fire') return openFire(position, vehicles);
  return phase === 'german.movement' ? driveOff(position, vehicles) : null;
}
