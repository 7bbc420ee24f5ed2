import type { HexId } from '../../hex/id.ts';
import { contactsOf } from '../../modules/contacts/mission.ts';
import { minesStop } from '../../rules/ground.ts';
import { markerIn, stackIn } from '../../rules/lookup.ts';
import { routesOf } from '../../rules/reach.ts';
import type { Placed, Position } from '../../rules/state.ts';
import type { Objective } from '../../scenario/schema.ts';
import { isFoot } from '../../scenario/vocabulary.ts';
import { type Advice, advise, best } from '../advice.ts';
import { isDefender, type Outlook } from '../doctrine.ts';
import { enemiesAshore, placeName, unitsOf } from '../forces.ts';
import { threatMap } from '../threats.ts';
import { worthOf } from '../worth.ts';

export interface Errand {
  readonly unit: Placed;
  readonly advice: Advice;
}

/** In turns: an enemy this far from an objective threatens it. */
const WARNING = 2;
/** The chance of being lost on the way that a unit will run, while there are turns to spare. */
const BEARABLE = 0.5;

const sturdiness = ({ type }: Placed): number => type.defence + type.attack / 10;

/** German foot that stay in their works. Attackers do not stop in those that they capture. */
export function isEntrenched(position: Position, { id, side, type, hex }: Placed): boolean {
  if (side === 'allied' || !isFoot(type.kind)) return false;
  const isInFort = markerIn(position, hex, 'fort') !== undefined;
  return isDefender(position, 'german')
    ? isInFort || contactsOf(position).foxholes.includes(hex)
    : isInFort && position.scenario.counters.some((it) => it.id === id && it.hex === hex);
}

function isThreatened(position: Position, { hex, holder }: Objective): boolean {
  const { scenario, state } = position;
  // 3.2: the Allies have the last move.
  if (holder === 'allied' && state.turn === scenario.turns) return false;
  return enemiesAshore(position, holder).some(
    (enemy) => !isEntrenched(position, enemy) && scenario.board.distance(enemy.hex, hex) <= WARNING * enemy.type.move,
  );
}

/** The sturdiest of these units in each objective that is threatened, unless it stands on mines. */
export function keepersOf(position: Position, units: readonly Placed[]): Placed[] {
  return position.state.objectives.flatMap((objective) => {
    const garrison = units.filter((unit) => unit.hex === objective.hex && !minesStop(position, unit, unit.hex));
    const keeper = best(garrison, sturdiness);
    return keeper && isThreatened(position, objective) ? keeper : [];
  });
}

/** In a defence, a unit that can be spared walks into each empty objective that is lost or threatened. */
export function errandsIn(outlook: Outlook, keepers: readonly Placed[]): Errand[] {
  const { position } = outlook;
  const empty = position.state.objectives
    .filter(({ hex }) => isDefender(position, 'allied') && stackIn(position, hex).length === 0)
    .filter((objective) => objective.holder === 'german' || isThreatened(position, objective))
    .sort((a, b) => Number(a.holder === 'allied') - Number(b.holder === 'allied'));
  const spare = empty.length > 0 ? unitsOf(position, 'allied').filter((it) => !keepers.includes(it)) : [];
  const offers = spare
    .filter(({ done, type }) => !done.moved && type.kind !== 'truck')
    .flatMap((unit) => routesOf(position, unit).map((route) => ({ unit, ...route })));
  const threatTo = threatMap(outlook);
  const isLastChance = position.state.turn === position.scenario.turns;
  const isSafe = (unit: Placed, path: readonly HexId[]): boolean =>
    isLastChance || path.every((hex) => threatTo(unit, hex) < BEARABLE * worthOf(position, unit));
  const errands: Errand[] = [];
  for (const { hex, holder } of empty) {
    const free = offers.filter((it) => it.hex === hex && !errands.some(({ unit }) => unit === it.unit));
    const offer = best(
      free.filter(({ unit, path }) => isSafe(unit, path)),
      ({ unit, cost }) => unit.type.defence - cost,
    );
    if (!offer) continue;
    const { unit, path } = offer;
    const what = `${holder === 'german' ? 'retake' : 'man'} ${placeName(position, hex)} while it is empty`;
    errands.push({ unit, advice: advise(unit, what, { type: 'move', unit: unit.id, path }) });
  }
  return errands;
}
