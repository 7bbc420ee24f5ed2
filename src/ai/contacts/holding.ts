import { minesStop } from '../../rules/ground.ts';
import { stackIn } from '../../rules/lookup.ts';
import { routesOf } from '../../rules/reach.ts';
import type { Placed, Position } from '../../rules/state.ts';
import type { Objective } from '../../scenario/schema.ts';
import { type Advice, advise, best } from '../advice.ts';
import { isDefender } from '../doctrine.ts';
import { enemiesAshore, placeName, unitsOf } from '../forces.ts';
import { isEntrenched } from './germans.ts';

export interface Errand {
  readonly unit: Placed;
  readonly advice: Advice;
}

/** In turns: an enemy this far from an objective threatens it. */
const WARNING = 2;

const sturdiness = ({ type }: Placed): number => type.defence + type.attack / 10;

/** The Germans move first (3.2), so on the last turn there is nothing left to fear. */
function isThreatened(position: Position, { hex }: Objective): boolean {
  const { scenario, state } = position;
  const couldCome = (enemy: Placed): boolean =>
    !isEntrenched(position, enemy) && scenario.board.distance(enemy.hex, hex) <= WARNING * enemy.type.move;
  return state.turn < scenario.turns && enemiesAshore(position, 'allied').some(couldCome);
}

/** The sturdiest unit in each of our objectives that is threatened, unless it stands on mines. */
export function keepersIn(position: Position): Placed[] {
  return position.state.objectives
    .filter((objective) => objective.holder === 'allied' && isThreatened(position, objective))
    .flatMap(({ hex }) => best(stackIn(position, hex), sturdiness) ?? [])
    .filter((unit) => !minesStop(position, unit, unit.hex));
}

/** In a defence, a unit that can be spared walks into each empty objective that is lost or threatened. */
export function errandsIn(position: Position, keepers: readonly Placed[]): Errand[] {
  const empty = position.state.objectives
    .filter(({ hex }) => isDefender(position, 'allied') && stackIn(position, hex).length === 0)
    .filter((objective) => objective.holder === 'german' || isThreatened(position, objective))
    .sort((a, b) => Number(a.holder === 'allied') - Number(b.holder === 'allied'));
  const spare = empty.length > 0 ? unitsOf(position, 'allied').filter((it) => !keepers.includes(it)) : [];
  const offers = spare
    .filter(({ done, type }) => !done.moved && type.kind !== 'truck')
    .flatMap((unit) => routesOf(position, unit).map((route) => ({ unit, ...route })));
  const errands: Errand[] = [];
  for (const { hex, holder } of empty) {
    const free = offers.filter((it) => it.hex === hex && !errands.some(({ unit }) => unit === it.unit));
    const offer = best(free, ({ unit, cost }) => unit.type.defence - cost);
    if (!offer) continue;
    const { unit, path } = offer;
    const what = `${holder === 'german' ? 'retake' : 'man'} ${placeName(position, hex)} while it is empty`;
    errands.push({ unit, advice: advise(unit, what, { type: 'move', unit: unit.id, path }) });
  }
  return errands;
}
