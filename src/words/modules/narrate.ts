import type { ModuleEvent } from '../../modules/facts.ts';
import type { EventOf, GameEvent } from '../../rules/events.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { type Narrators, news } from '../telling.ts';
import { batteryName, between, counted, either, listed, needsWords } from '../terms.ts';
import { CONTACTS_NARRATORS } from './contacts.ts';
import { QUICK_NARRATORS } from './quick.ts';

function hexsideWords({ hexside, cause, rule }: EventOf<'hexside-changed'>): string | null {
  if (cause === 'referee') return null;
  if (rule === '17.14') return `A Bangalore cut the wire ${between(hexside)}.`;
  const what = { tank: 'A tank broke a gap', tracks: 'A tank flattened the wire', charge: 'A charge blew a gap' };
  return `${what[cause]} ${between(hexside)}.`;
}

const CHIP_CAUSES = { spotted: 'saw someone in', fired: 'saw the shot come from', met: 'ran into someone in' };

export const MODULE_NARRATORS: Narrators<ModuleEvent['type']> = {
  ...CONTACTS_NARRATORS,
  ...QUICK_NARRATORS,

  'hexside-changed'(event) {
    const words = hexsideWords(event);
    return words && news(words);
  },
  'hedge-tested'({ unit, hex, dice, stuck }, { name }) {
    if (stuck === null) return null;
    const rolled = `${name(unit)} rolled ${listed(dice.map(String))}`;
    return stuck ? news(`${rolled}, and stuck at the hedge short of ${hex}.`) : `${rolled}, and got over the hedge.`;
  },
  'charge-laid': ({ unit, hexside }, { name }) => news(`${name(unit)} laid a charge ${between(hexside)}.`),
  'charge-cut': ({ unit, hexside }, { name }) => news(`${name(unit)} cut the enemy's charge ${between(hexside)}.`),
  'charge-set': () => null,
  'charge-blown': ({ unit }, { name }) => `${name(unit)} pressed the plunger.`,

  'time-passed': () => null,
  'spotting-tried': ({ unit, hex, needs, spotted }, { name }) =>
    `${name(unit)} ${spotted ? `got a clear look at ${hex}` : `made out nothing in ${hex}, needing ${needsWords(needs)}`}.`,
  'chip-placed': ({ unit, hex, cause }, { name }) => news(`${name(unit)} ${CHIP_CAUSES[cause]} ${hex}.`),
  'found-empty': ({ hexes }) => `Nobody was in ${either(hexes)}.`,
  'sightings-exchanged': ({ units }, { names }) => news(`${names(units)} exchanged their sightings.`),
  'registration-tried': ({ unit, hex, needs, registered }, { name }) =>
    registered
      ? news(`${name(unit)} registered ${hex} for the guns.`)
      : `${name(unit)} failed to register ${hex}, needing ${needsWords(needs)}.`,
  'watch-kept'({ dice, sighted }) {
    if (sighted === null) return null;
    const rolled = `The sentries rolled ${listed(dice.map(String))}`;
    return sighted ? news(`${rolled}: any who are near have a shot.`) : `${rolled}, and saw nothing.`;
  },
  'caught-sight': () => null,
  'lost-in-the-dark': () => null,
  'patrol-returned': ({ unit }, { name }) => news(`${name(unit)} reported in.`),
  'dawn-broke': () => ({ text: 'Dawn', weight: 'turn' }),
  'patrols-reported'({ units, hexes }) {
    const targets = hexes.length > 0 ? `registered ${listed(hexes)}` : 'registered nothing';
    return news(`The patrols found ${units.length > 0 ? counted(units.length, 'unit') : 'nobody'}, and ${targets}.`);
  },
  'fired-as-registered': (event, { firers }) =>
    `${firers(event, 'An unseen battery')} fired on ${event.hex}, as registered.`,

  'token-drawn': ({ token }) => (token === 'timer' ? news('The timer was drawn, and ended the round.') : null),
  'token-skipped': ({ side }, { scenario }) => `The ${scenario.sides[side]} side gave up the token.`,
  activated: () => null,
  'activation-ended': () => null,
  'activation-set': () => null,
  'took-cover': ({ unit }, { name }) => `${name(unit)} took cover.`,
  'stood-fast': ({ unit }, { name }) => `${name(unit)} stood fast.`,
  commanded: ({ unit, by }, { name }) => news(`${name(by)} rallied ${unit === by ? 'himself' : name(unit)}.`),
  'barrage-fired'({ battery, hex }, { scenario }) {
    const splashes = scenario.modules.bag?.batteries.find(({ id }) => id === battery)?.kind === 'artillery';
    return `${batteryName(scenario, battery)} fired on ${hex}${splashes ? ' and the hexes round it' : ''}.`;
  },
  resupplied: ({ battery, rounds }, { scenario }) =>
    `${batteryName(scenario, battery)} resupplied: ${counted(rounds, 'shot')} in hand.`,
  'rally-tried': ({ unit, needs, rallied }, { name }) =>
    news(`${name(unit)} ${rallied ? 'rallied' : `failed to rally, needing ${needsWords(needs)}`}.`),
};

/** What to say of a step that leaves no line in the log. */
export function quietCaption(events: readonly GameEvent[], { sides }: Scenario): string | null {
  const captions = events.flatMap((event) => {
    if (event.type === 'token-drawn' && event.token !== 'timer') return `The token drawn was ${sides[event.token]}.`;
    if (event.type === 'activation-ended') return `The ${sides[event.side]} side finished with its token.`;
    if (event.type === 'watch-kept') return `The sentries rolled die ${event.dice.length} of ${event.count}.`;
    return event.type === 'time-passed' ? `${event.minutes} minutes passed in the dark.` : [];
  });
  return captions.at(-1) ?? null;
}
