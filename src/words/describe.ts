import type { Hexside } from '../hex/hexside.ts';
import type { HexId } from '../hex/id.ts';
import { ralliesLeft } from '../modules/bag/record.ts';
import { chargesLeft, liveCharges } from '../modules/bocage/charges.ts';
import { isPrepared } from '../modules/bocage/hedges.ts';
import type { Note } from '../modules/recon/facts.ts';
import { goesOutByNight, isNight } from '../modules/recon/rule-hooks.ts';
import { DIRECTIONS } from '../rules/dice.ts';
import { BRIDGES_CARRIED, CARPETS_CARRIED } from '../rules/funnies.ts';
import { ghostsOnMap, wasHalted } from '../rules/intelligence.ts';
import { isPlaced, passengerOf, unitOf } from '../rules/lookup.ts';
import { pointsLeft } from '../rules/movement.ts';
import { isConcealed } from '../rules/spotting.ts';
import type { Position, Unit } from '../rules/state.ts';
import { has } from '../rules/units.ts';
import type { Hex } from '../scenario/board.ts';
import type { Marker, UnitType } from '../scenario/schema.ts';
import type { Ability, WeaponClass } from '../scenario/vocabulary.ts';
import { missionNotes } from './modules/contacts.ts';
import { quickCondition, quickHexNotes } from './modules/quick-notes.ts';
import { capitalised, counted, figure, listed, MARKER_WORDS } from './terms.ts';

/** "Town, level 1, road · Asnelles, 4 points, German-held" */
export function groundText({ scenario, state }: Position, hex: Hex): string {
  const ground = [capitalised(hex.terrain), hex.level > 0 && `level ${hex.level}`, hex.roadTo.length > 0 && 'road'];
  const objective = state.objectives.find((it) => it.hex === hex.id);
  const prize =
    objective &&
    `${objective.name ?? 'Objective'}, ${counted(objective.points, 'point')}, ${scenario.sides[objective.holder]}-held`;
  const prepared = isPrepared(scenario, hex.id) && 'prepared position';
  return [[...ground, prepared].filter(Boolean).join(', '), prize].filter(Boolean).join(' · ');
}

/** Sections 14, 15 and 17: a sentence for each thing along a hex's sides, noted by the patrols, or put there by a mission. */
export function hexNotes(position: Position, { id, around }: Hex): string[] {
  const { board } = position.scenario;
  const { chips = [], registrations = [], searched = [] } = position.state.recon ?? {};
  const along = (what: string, isThere: (hexside: Hexside) => boolean): string | false => {
    const sides = DIRECTIONS.filter((_, side) => around[side] && isThere(board.hexside(id, around[side])));
    return (
      sides.length > 0 && `${what} ${sides.length === DIRECTIONS.length ? 'all round' : `to the ${listed(sides)}`}.`
    );
  };
  const noted = (what: string, notes: readonly Note[]): string | false => {
    const patrols = notes.flatMap(({ patrol, hex }) => (hex === id ? unitOf(position, patrol).name : []));
    return patrols.length > 0 && `${what} by ${listed(patrols)}.`;
  };
  return [
    ...quickHexNotes(position, id),
    along('Hedge', (it) => board.hedges.has(it)),
    along('Wire', (it) => board.wire.has(it)),
    along('A charge', (it) => liveCharges(position).some(({ hexside }) => hexside === it)),
    noted('Someone seen here', chips),
    noted('Registered', registrations),
    isNight(position) && searched.includes(id) && 'Searched, and found empty.',
    ...missionNotes(position, id),
  ].filter((note) => note !== false);
}

/** 13.2: "StuG, last seen here on turn 3" */
export function ghostNames(position: Position, hex: HexId): string[] {
  return ghostsOnMap(position)
    .filter((ghost) => ghost.hex === hex)
    .map(
      ({ unit, turn }) =>
        `${unitOf(position, unit).name}, last seen here ${turn > 0 ? `on turn ${turn}` : 'before turn 1'}`,
    );
}

export function markerName({ kind, defence }: Pick<Marker, 'kind' | 'defence'>): string {
  return `${MARKER_WORDS[kind].name}${defence ? `, defence ${defence}` : ''}`;
}

const CLASS_WORDS: Record<WeaponClass, string> = {
  A: 'armour-piercing',
  H: 'high explosive',
  '(H)': 'howitzer',
  M: 'mortar',
  I: 'small arms',
  C: 'unarmed',
};

export function figuresText({ attack, class: weapon, range, defence, move, abilities }: UnitType): string {
  const reach = `range ${range}${abilities.includes('long-range') ? `, or ${2 * range} at half` : ''}`;
  const arms = weapon === 'C' ? 'Unarmed' : `Attack ${attack} ${CLASS_WORDS[weapon]}, ${reach}`;
  return `${arms}. Defence ${defence}. Moves ${move}.`;
}

export const ABILITY_WORDS: Partial<Record<Ability, { words: string; rule: string }>> = {
  carrier: { words: 'Carries one foot unit or gun.', rule: '4.7' },
  heavy: { words: "Heavy: loading or unloading takes a carrier's whole turn.", rule: '4.7' },
  dd: { words: 'Swims in, sinking on a 6, and drives on with half its allowance.', rule: '8.10' },
  flail: { words: 'Drives into mines unharmed, and clears them for half its allowance.', rule: '9.4' },
  avre: { words: 'Demolishes a block next to it, in place of firing.', rule: '9.5' },
  bridgelayer: { words: 'Bridges a trench or stream next to it, as its whole move.', rule: '9.6' },
  bobbin: { words: 'Carpets the beach or bluff that it is in, making it clear ground.', rule: '9.7' },
  patrol: { words: 'Scouts by night, and takes no part in the battle after it.', rule: '15.1' },
  elite: { words: 'Under the bag, attacks at −1 and rallies on 3 or more.', rule: '16.9' },
  commander: { words: 'Under the bag, rallies two units a round within three hexes, or one if he acts.', rule: '16.8' },
  sniper: { words: 'Under the bag, no ground or hedge shelters his target.', rule: '16.9' },
};

const HALTS = {
  mines: 'stopped by mines',
  overrun: 'stopped by its overrun',
  hedge: 'stuck at a hedge',
  charge: 'busy with a charge',
};

const STAGES = {
  ready: null,
  waiting: null,
  active: 'has the token',
  spent: 'done for this round',
  'in-cover': 'in cover',
};

/** Everything about a unit's present state, in a few words each. */
export function conditionOf(position: Position, unit: Unit): string[] {
  const { done } = unit;
  const passenger = passengerOf(position, unit);
  const isOwn = (position.state.fog?.knownTo ?? unit.side) === unit.side;
  const notes = [
    unit.status === 'waiting' &&
      (unit.turn === null
        ? 'not placed'
        : isNight(position) && goesOutByNight(unit)
          ? 'not yet out'
          : `due on turn ${unit.turn}`),
    unit.status === 'afloat' && (position.state.phase === 'allied.planning' ? `lands on turn ${unit.turn}` : 'afloat'),
    unit.carrier && `in ${unitOf(position, unit.carrier).name}`,
    passenger && `carrying ${passenger.name}`,
    unit.dispersed && 'dispersed',
    unit.status === 'returned' && (position.state.recon ? 'reported in' : 'left the field'),
    unit.activation && STAGES[unit.activation.stage],
    ...quickCondition(position, unit),
    unit.forfeit && 'turn given up',
    unit.plot && `plotted on ${unit.plot}`,
    done.fired && (done.fired === 'indirectly' ? 'its plot has fallen' : 'has fired'),
    done.landed && 'just landed',
    done.halted
      ? HALTS[done.halted]
      : done.spent > 0 &&
        unit.duty !== 'done' &&
        `${pointsLeft(unit) > 0 ? figure(pointsLeft(unit)) : 'no'} movement left`,
    wasHalted(position.state, unit) && 'halted',
    unit.spotted && 'spotted',
    isPlaced(unit) &&
      !unit.carrier &&
      isConcealed(position, unit) &&
      (position.state.fog?.knownTo === unit.side ? 'concealed, as far as you know' : 'concealed'),
    unit.rounds !== undefined && (unit.rounds > 0 ? `${counted(unit.rounds, 'shot')} left` : 'out of ammunition'),
    has(unit, 'bridgelayer') && counted(BRIDGES_CARRIED - unit.bridgesLaid, 'bridge'),
    has(unit, 'bobbin') && counted(CARPETS_CARRIED - unit.carpetsLaid, 'carpet'),
    isOwn && position.state.charges && unit.type.kind === 'engineer' && counted(chargesLeft(position, unit), 'charge'),
    isOwn && unit.activation && has(unit, 'commander') && `${counted(ralliesLeft(unit), 'rally', 'rallies')} left`,
  ];
  return notes.filter((note) => typeof note === 'string');
}
