import type { HexId } from '../../hex/id.ts';
import type { ContactsEvent } from '../../modules/contacts/facts.ts';
import { SMOKE_TURNS } from '../../modules/contacts/module.ts';
import type { Position } from '../../rules/state.ts';
import type { Bearing, Grade, HeadquartersEvent, Light, Weather } from '../../scenario/contacts-schema.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Ability } from '../../scenario/vocabulary.ts';
import { type Foretellers, type Narrators, news } from '../telling.ts';
import { batteryName, between, counted, listed, needsWords } from '../terms.ts';

/** 17.6 */
export const EVENT_WORDS: Record<HeadquartersEvent, { name: string; effect: string }> = {
  nothing: { name: 'Nothing', effect: 'Nothing happens' },
  rain: { name: 'Freezing rain', effect: 'The rain starts or stops. Bangalores are less sure in it' },
  clearing: { name: 'Clearing skies', effect: 'Any mist or fog lifts' },
  sitrep: { name: 'Situation report', effect: 'Only one call for fire can be made this turn' },
  'comm-trouble': { name: 'Radio trouble', effect: 'No fire can be called this turn' },
  'no-mortars': { name: 'Mortars busy', effect: "The battalion's mortars cannot be called this turn" },
  'no-artillery': { name: 'Guns busy', effect: 'No artillery can be called this turn' },
  leadership: { name: 'Leadership', effect: "The company's own attacks are better this turn: die −1" },
  rally: { name: 'Rally', effect: "All that side's units recover" },
  resupply: { name: 'Resupply', effect: "That side's ammunition is made up" },
  'more-shells': { name: 'More shells', effect: "That side's mortars and spotters each gain a shot" },
  reinforce: { name: 'Infiltration', effect: 'Contact markers return to ground that nobody watches' },
  flare: { name: 'Flare', effect: 'The foremost Allied hex is lit' },
  'keep-moving': { name: 'Keep moving', effect: 'German vehicles drive on this turn, whatever they see' },
  'fall-back': { name: 'Fall back', effect: 'German foot outside forts and objectives go back a hex' },
  'melt-away': { name: 'Melt away', effect: 'All German foot leave the field' },
  'recall-tanks': { name: 'Tanks recalled', effect: 'All German vehicles leave the field' },
  'breaking-point': { name: 'Breaking point', effect: 'Dispersed German foot leave the field' },
  surrender: { name: 'Surrender', effect: 'German foot next to the Allies give themselves up' },
};

const BEARING_WORDS: Record<Bearing, string> = { left: 'Left front', front: 'Straight ahead', right: 'Right front' };

export function tableName({ modules }: Scenario, id: string): string {
  return modules.contacts?.tables.find((it) => it.id === id)?.name ?? id;
}

/** What a row of a table gives: a package, another table, an event or a direction. */
export function resultName({ modules }: Pick<Scenario, 'modules'>, result: string): string {
  const { packages = [], tables = [] } = modules.contacts ?? {};
  const own = [...packages, ...tables].find(({ id }) => id === result);
  return own?.name ?? EVENT_WORDS[result as HeadquartersEvent]?.name ?? BEARING_WORDS[result as Bearing] ?? result;
}

/** "Night", "Twilight and mist" */
export function visibilityWords(light: Light, weather: Weather): string {
  const sky = { day: 'Daylight', twilight: 'Twilight', night: 'Night' }[light];
  return weather === 'clear' ? sky : `${sky} and ${weather}`;
}

/** 17.5: the soonest first. The Germans open each turn, so those of this turn have come. */
export function attacksToCome({ scenario, state }: Position): { hex: HexId; grade: Grade; turn: number }[] {
  return (scenario.modules.contacts?.timetable ?? [])
    .flatMap(({ turns, hexes, grade }) => turns.flatMap((turn) => hexes.map((hex) => ({ hex, grade, turn }))))
    .filter(({ turn }) => turn > state.turn && turn <= scenario.turns)
    .sort((a, b) => a.turn - b.turn);
}

/** A sentence for each thing that a mission has put in a hex. */
export function missionNotes(position: Position, hex: HexId): string[] {
  const { scenario, state } = position;
  if (!state.contacts) return [];
  const { markers, foxholes, smoke } = state.contacts;
  const here = <Thing extends { hex: HexId }>(things: readonly Thing[]): Thing[] =>
    things.filter((it) => it.hex === hex);
  const attacks = here(attacksToCome(position));
  const due = [...new Set(attacks.map(({ grade }) => grade))].map((grade) => {
    const turns = attacks.flatMap((it) => (it.grade === grade ? String(it.turn) : []));
    return `${grade} on ${turns.length > 1 ? 'turns' : 'turn'} ${listed(turns)}`;
  });
  return [
    ...here(markers).map(
      ({ grade, table }) => `Contact ${grade}: an Allied unit beside it rolls on "${tableName(scenario, table)}".`,
    ),
    ...(due.length > 0 ? [`The timetable brings contact ${due.join('; ')}.`] : []),
    ...(foxholes.includes(hex) ? ['Foxholes: +1 against foot and guns.'] : []),
    ...here(smoke).map(({ turn }) => `Smoke blocks sight until the Allied fire phase of turn ${turn + SMOKE_TURNS}.`),
    ...(scenario.board.air?.lit.includes(hex) ? ['Lit by a flare.'] : []),
  ];
}

/** What abilities come to in a mission, where that is not what they do under the bag. */
export function missionAbilities({ state }: Position): Partial<Record<Ability, { words: string; rule: string }>> {
  if (!state.contacts) return {};
  const commander = state.contacts.bangalores > 0 ? { words: 'Fires Bangalores.', rule: '17.14' } : undefined;
  return { commander, sniper: undefined };
}

export const CONTACTS_NARRATORS: Narrators<ContactsEvent['type']> = {
  'contact-made': ({ unit, hex, grade }, { name }) => news(`${name(unit)} came upon contact ${grade} in ${hex}.`),
  'contact-placed': ({ hex, grade }) => `Contact ${grade} was marked in ${hex}.`,
  'contact-removed': () => null,
  'attack-due': ({ hex, grade }) => `The timetable brought contact ${grade} on ${hex}.`,
  'table-rolled'({ table, sides, face, result, rule }, { scenario }) {
    const text = `${tableName(scenario, table)}, ${face} on a d${sides}: ${resultName(scenario, result)}`;
    if (rule === '17.4') return `${text}, if the ground allows.`;
    return result === 'nothing' ? `${text}.` : news(`${text}.`);
  },
  'package-short': ({ missing }) => `${counted(missing, 'unit')} did not come, for want of counters or room.`,
  'headquarters-event': ({ happening, side, ends }, { scenario }) => {
    if (happening === 'rain') return news(ends ? 'The rain stopped.' : 'Bangalores are less sure in it.');
    return news(`${EVENT_WORDS[happening].effect.replace(/that side's/i, () => scenario.sides[side])}.`);
  },
  'fell-back': ({ unit, hex }, { name }) => `${name(unit)} fell back to ${hex}.`,
  'left-the-field': ({ unit, hex }, { name }) => news(`${name(unit)} left the field from ${hex}.`),
  rearmed: ({ unit, rounds }, { name }) => `${name(unit)} now had ${counted(rounds, 'shot')}.`,
  'fire-called': ({ battery, hex, isHandOff }, { scenario }) =>
    `${isHandOff ? 'The call was handed on to' : 'A call went to'} ${batteryName(scenario, battery)}, for ${hex}.`,
  'call-rolled': ({ needs, answered }) =>
    answered ? 'The call was answered.' : news(`The call went unanswered, needing ${needsWords(needs)}.`),
  'visibility-changed': ({ light, weather }) => news(`${visibilityWords(light, weather)}.`),
  'smoke-laid': ({ hex }) => `Smoke filled ${hex}.`,
  'smoke-lifted': ({ hex }) => `The smoke in ${hex} lifted.`,
  'flare-lit': ({ hex }) => `A flare lit ${hex} and the hexes round it.`,
  'flare-died': ({ hex }) => `The flare over ${hex} burnt out.`,
  'foxholes-set': () => null,
  'breach-tried'({ unit, hexside, needs, breached, isSpent }, { name }) {
    const fired = `${name(unit)} ran a Bangalore under the wire ${between(hexside)}`;
    if (breached) return `${fired}.`;
    return news(
      `${fired}, but ${isSpent ? 'it failed to cut it' : 'it was too wet to fire'}, needing ${needsWords(needs)}.`,
    );
  },
  'marking-tried': ({ unit, hex, needs, marked }, { name }) =>
    news(
      marked
        ? `${name(unit)} marked a path through the mines in ${hex}.`
        : `${name(unit)} found no path through the mines in ${hex}, needing ${needsWords(needs)}.`,
    ),
};

export const CONTACTS_FORETELLERS: Foretellers<ContactsEvent['type']> = {
  'table-rolled': ({ table, sides }, { scenario }) => [
    `A die will be read on "${tableName(scenario, table)}".`,
    `It has ${sides} sides, and the table has a row for each.`,
  ],
  'fire-called': ({ battery, hex }, { scenario }) => [
    `A call for fire on ${hex} will go to ${batteryName(scenario, battery)}.`,
    'The observers make two calls a turn, and only one that is answered spends a mission.',
  ],
  'call-rolled': ({ battery, needs }, { scenario }) => [
    `A die says whether ${batteryName(scenario, battery)} will answer.`,
    `It needs ${needsWords(needs)}.`,
  ],
  'breach-tried': ({ unit, needs }, { names }) => [
    `A die says whether ${names(unit)} will cut the wire.`,
    `A Bangalore needs ${needsWords(needs)}.`,
  ],
  'marking-tried': ({ unit, hex, needs }, { names }) => [
    `A die says whether ${names(unit)} will mark a path in ${hex}.`,
    `It needs ${needsWords(needs)}, and a 1 sets off a mine.`,
  ],
  'contact-made': null,
  'contact-placed': null,
  'contact-removed': null,
  'attack-due': null,
  'package-short': null,
  'headquarters-event': null,
  'fell-back': null,
  'left-the-field': null,
  rearmed: null,
  'visibility-changed': null,
  'smoke-laid': null,
  'smoke-lifted': null,
  'flare-lit': null,
  'flare-died': null,
  'foxholes-set': null,
};
