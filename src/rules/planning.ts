import type { HexId } from '../hex/id.ts';
import { afloatBeside } from '../scenario/force-checks.ts';
import { allowanceOf, type Flotilla, flotillaOf } from '../scenario/free-setup.ts';
import { unitOf } from './lookup.ts';
import { no, type Refusal } from './refusal.ts';
import type { Ruling } from './ruling.ts';
import type { Position, Unit } from './state.ts';
import { isLed, nameAndMore } from './units.ts';

export function hasWavesToPlan({ scenario }: Position): boolean {
  return scenario.options.freeSetup === true && allowanceOf(scenario).flotillas.length > 0;
}

/** A flotilla's boats as they stand now. */
export function boatsOf({ state }: Position, { boats }: Flotilla): Unit[] {
  return state.units.filter((unit) => boats.some(({ id }) => id === unit.id));
}

/** The boats assigned to a sea hex in one wave. */
export function berthedIn({ state }: Position, turn: number, hex: HexId): Unit[] {
  return state.units.filter((unit) => unit.berth === hex && unit.turn === turn);
}

/** 3.7: the boats that have no wave and sea hex yet. */
export function unassigned(position: Position): Unit[] {
  return position.state.units.filter(
    (unit) => unit.status === 'waiting' && !unit.berth && isLed(unit) && flotillaOf(position.scenario, unit),
  );
}

/** 3.9: the turns of the waves that have a craft for this boat, the earliest first. */
export function wavesOpenTo(position: Position, boat: Unit): number[] {
  const flotilla = flotillaOf(position.scenario, boat);
  const others = flotilla ? boatsOf(position, flotilla).filter(({ id }) => id !== boat.id) : [];
  return (flotilla?.waves ?? [])
    .filter(({ turn, size }) => others.filter((other) => other.turn === turn).length < size)
    .map(({ turn }) => turn);
}

export function whyPlanUnfinished(position: Position): Refusal | null {
  const missing = unassigned(position);
  return missing.length > 0 ? no('3.7', `${nameAndMore(missing)} must still be given a wave and a sea hex.`) : null;
}

/** 3.7 and 3.9 */
export const assign: Ruling<'assign'> = {
  whyNot(position, { unit: id, turn, hex }) {
    const { scenario } = position;
    const unit = unitOf(position, id);
    if (unit.carrier) return no('3.7', `${unit.name} goes with its carrier.`);
    const flotilla = flotillaOf(scenario, unit);
    if (!flotilla) return no('3.7', `${unit.name} is not a boat of any wave.`);
    const { sector, sea, waves } = flotilla;
    if (!scenario.board.offshore.includes(hex)) return no('8.1', `${hex} is not a sea hex that touches the shoreline.`);
    if (!sea.includes(hex)) return no('3.7', `${unit.name} must land in its own sector, ${sector?.name}.`);
    const where = sector ? ` on ${sector.name}` : '';
    const size = waves.find((wave) => wave.turn === turn)?.size;
    if (!size) return no('3.9', `No wave lands${where} on turn ${turn}.`);
    if (!wavesOpenTo(position, unit).includes(turn))
      return no('3.9', `The wave of turn ${turn}${where} is full: it has craft for ${size}.`);
    const alongside = [
      ...berthedIn(position, turn, hex),
      ...afloatBeside(scenario, turn).filter((it) => it.hex === hex),
    ];
    return alongside.filter((boat) => boat !== unit).length < scenario.options.stacking
      ? null
      : no('2.2', `${hex} is full on turn ${turn}: a hex holds ${scenario.options.stacking} units.`);
  },
  outcome: (_, { unit, turn, hex }) => ({
    events: [{ type: 'assigned', rule: '3.7', seenBy: ['allied'], unit, turn, hex }],
  }),
};

export const unassign: Ruling<'withdraw'> = {
  whyNot(position, order) {
    const { name, berth } = unitOf(position, order.unit);
    return berth ? null : no('3.7', `${name} has no place in a wave to give up.`);
  },
  outcome: (_, { unit }) => ({ events: [{ type: 'unassigned', rule: '3.7', seenBy: ['allied'], unit }] }),
};
