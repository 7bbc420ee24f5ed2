import { hexesBeside } from '../hex/hexside.ts';
import type { HexId } from '../hex/id.ts';
import { DIRECTIONS } from '../rules/dice.ts';
import type { Cause, EventOf, GameEvent } from '../rules/events.ts';
import { hasFog } from '../rules/intelligence.ts';
import { BY_THE_REFEREE } from '../rules/overrides.ts';
import type { Scenario, UnitId } from '../scenario/scenario.ts';
import { MANNER_WORDS, oddsText } from './arithmetic.ts';
import { markerName } from './describe.ts';
import { MODULE_NARRATORS } from './modules/narrate.ts';
import { overrideWords } from './overrides.ts';
import { type Cast, type Narrators, news, type Telling } from './telling.ts';
import { counted, listed, MARKER_WORDS, phaseName, turnName, turnWord, unitName, verdictName } from './terms.ts';

export const FATES: Record<Cause, string> = {
  direct: 'eliminated by direct fire',
  opportunity: 'eliminated by opportunity fire',
  indirect: 'eliminated by shellfire',
  naval: 'eliminated by naval gunfire',
  mines: 'lost on the mines',
  overrun: 'overrun and eliminated',
  assault: 'eliminated by close assault',
  sinking: 'swamped and sunk',
  block: 'wrecked on the block',
  overstack: 'lost in the crush',
  referee: 'removed by the referee',
  missing: 'caught out by the dawn',
  surrender: 'taken prisoner',
  blast: 'eliminated by the blast',
};

const HALTS: Record<EventOf<'halted'>['cause'], string> = {
  enemy: 'on sighting the enemy',
  mines: 'on finding mines',
  blocked: 'with the way ahead barred',
};

export const FALLS: Record<EventOf<'scatter-rolled'>['fall'], string> = {
  'on-target': 'on target',
  'off-target': 'one hex off',
  lost: 'lost',
};

const NARRATORS: Narrators<GameEvent['type']> = {
  ...MODULE_NARRATORS,

  'turn-began': ({ turn }, { scenario }) => ({ text: turnName(scenario, turn), weight: 'turn' }),
  'phase-began': ({ phase }, { scenario }) => ({ text: phaseName(scenario, phase), weight: 'phase' }),
  'player-turn-ended': ({ recovered }, { names }) => (recovered.length > 0 ? `${names(recovered)} recovered.` : null),
  awaiting: () => null,
  'game-ended': ({ result }, { scenario }) => ({ text: verdictName(scenario, result), weight: 'turn' }),

  'work-placed': ({ marker }) => `${markerName(marker)}${marker.defence ? ',' : ''} placed in ${marker.hex}.`,
  'work-lifted': ({ kind, hex }) => `${MARKER_WORDS[kind].name} lifted from ${hex}.`,
  assigned: ({ unit, turn, hex }, { name, scenario }) =>
    `${name(unit)} assigned to ${hex}, to land on ${turnWord(scenario)} ${turn}.`,
  unassigned: ({ unit }, { name }) => `${name(unit)} taken out of the plan.`,
  withdrawn: ({ unit }, { name }) => `${name(unit)} taken off the map.`,
  deployed: ({ unit, hex }, { name }) => `${name(unit)} deployed to ${hex}.`,
  moved: ({ unit, from, hex, halted, partial }, { name }) =>
    partial
      ? null
      : `${name(unit)} ${from ? `moved from ${from}` : 'came on, and moved'} to ${hex}${halted === 'mines' ? ', into mines' : ''}.`,
  loaded: ({ unit, carrier }, { name }) => `${name(carrier)} took on ${name(unit)}.`,
  unloaded: ({ unit, carrier, hex }, { name }) => `${name(carrier)} set down ${name(unit)} in ${hex}.`,
  'objective-taken': ({ hex, side }, { scenario }) =>
    news(`${scenario.objectives.find((it) => it.hex === hex)?.name ?? hex} fell into ${scenario.sides[side]} hands.`),

  spotted: ({ unit }, { name, scenario }) => (hasFog(scenario) ? null : `${name(unit)} spotted.`),
  'lost-from-sight': ({ unit }, { name, scenario }) => (hasFog(scenario) ? null : `${name(unit)} no longer spotted.`),
  fired: (event, { names, firers }) => `${firers(event, 'An unseen enemy')} fired at ${names(event.targets)}.`,
  'opportunity-fired': (event, { name, firers }) =>
    `${firers(event, 'An unseen enemy')} took opportunity fire at ${name(event.unit)} in ${event.hex}.`,
  'held-fire': () => null,
  overran: ({ units, hex }, { names }) => `${names(units)} overran ${hex}.`,
  assaulted: ({ units, hex }, { names }) => `${names(units)} assaulted ${hex}.`,
  'attack-resolved': ({ attack, result }, { names }) =>
    `${MANNER_WORDS[attack.manner]} on ${names(attack.targets)}, ${oddsText(attack)}. ${result === '-' ? 'No effect' : `Result ${result}`}.`,
  'attack-too-weak': ({ attack }, { names }) =>
    `The fire was too weak to hurt ${names(attack.targets)} (${oddsText(attack)}).`,
  dispersed: ({ unit }, { name }) => news(`${name(unit)} dispersed.`),
  eliminated: ({ unit, hex, cause }, { name }) => news(`${name(unit)} ${FATES[cause]} in ${hex}.`),

  plotted: ({ unit, hex }, { name }) => `${name(unit)} plotted fire on ${hex}.`,
  'plot-cancelled': ({ unit }, { name }) => `${name(unit)} cancelled the plot.`,
  'plot-lapsed': ({ unit }, { name }) => news(`${name(unit)} could not fire, being dispersed: the plot lapsed.`),
  'plot-fired': (event, { firers }) => `${firers(event, 'An unseen battery')} fired on ${event.hex}, as plotted.`,
  'naval-called': ({ hex, points }) => `The ships fired ${counted(points, 'point')} at ${hex}.`,
  'scatter-rolled': ({ fall }) => `The shells were ${FALLS[fall]}.`,
  'shells-strayed': ({ die, hex }) => `They strayed ${DIRECTIONS[die - 1]}, ${hex ? `into ${hex}` : 'off the map'}.`,
  'shells-fell'({ hex, units, rule }, { scenario }) {
    const isWasted = units.length === 0 && !hasFog(scenario);
    // A barrage has just said where it falls.
    if (rule === '16.10' || rule === '17.8') return isWasted ? 'Nobody was under the shells.' : null;
    return `Shells fell in ${hex}${isWasted ? ', where there was nobody' : ''}.`;
  },

  staged: ({ unit, hex }, { name }) => `${name(unit)} put offshore in ${hex}.`,
  'boat-struck': ({ declared, unit }, { name }) =>
    declared === unit ? `The shot found ${name(unit)}.` : `The shot went wide, and found ${name(unit)} instead.`,
  'ran-in': () => null,
  swam: ({ unit, sank }, { name }) => `${name(unit)} ${sank ? 'foundered' : 'swam in'}.`,
  drifted: ({ unit, aimedAt, hex }, { name }) =>
    aimedAt === hex
      ? `${name(unit)} came in at ${hex}, as aimed.`
      : `${name(unit)} aimed at ${aimedAt} and drifted to ${hex}.`,
  landed: ({ unit, halted }, { name }) => (halted ? news(`${name(unit)} landed on mines.`) : null),

  'marker-placed': () => null,
  'marker-removed': ({ kind, hex }) => (kind === 'fort' ? news(`The fort in ${hex} was destroyed.`) : null),
  'clearing-tried': ({ unit, hex, marker, cleared }, { name }) => {
    const obstacle = `the ${MARKER_WORDS[marker].name.toLowerCase()} in ${hex}`;
    return news(`${name(unit)} ${cleared ? 'cleared' : 'failed to clear'} ${obstacle}.`);
  },
  flailed: ({ unit, hex }, { name }) => news(`${name(unit)} flailed the mines in ${hex}.`),
  demolished: ({ unit, hex }, { name }) => news(`${name(unit)} demolished the block in ${hex}.`),
  bridged: ({ unit, hex }, { name }) => news(`${name(unit)} laid a bridge in ${hex}.`),
  carpeted: ({ unit, hex }, { name }) => `${name(unit)} laid a carpet in ${hex}.`,

  sighted: ({ units, hex }, { names, scenario }) =>
    scenario.board.hex(hex).terrain === 'sea' ? null : news(`${names(units)} sighted in ${hex}.`),
  'slipped-from-sight': ({ units, hex }, { names }) =>
    hex && `${names(units)} slipped from sight, last seen in ${hex}.`,
  'mines-found': ({ hex }) => news(`Mines found in ${hex}.`),
  charted: () => null,
  contact: () => null,
  halted: ({ unit, hex, cause }, { name }) =>
    news(`${name(unit)} halted${hex ? ` in ${hex}` : ''} ${HALTS[cause]}, and may still move.`),

  overridden: ({ override, reason }, { scenario }) => news(overrideWords(override, reason, scenario)),
  'unit-added': () => null,
  arrived: ({ unit, hex }, { name }) => news(`${name(unit)} appeared in ${hex}.`),
  freed: () => null,
  rallied: () => null,
  postponed: ({ unit, turn }, { name, scenario }) => `${name(unit)} will now land on ${turnWord(scenario)} ${turn}.`,
  'turns-set': ({ turns }, { scenario }) => `The game now ends after ${turnWord(scenario)} ${turns}.`,
};

const TOLD_BY_THE_OVERRIDE: readonly GameEvent['type'][] = [
  'deployed',
  'staged',
  'eliminated',
  'dispersed',
  'marker-removed',
  'resupplied',
  'rearmed',
  'contact-placed',
  'visibility-changed',
  'smoke-laid',
  'smoke-lifted',
  'flare-lit',
  'flare-died',
  'crossroads-scored',
  'dump-damaged',
];

export function narrate(event: GameEvent, scenario: Scenario): Telling | null {
  if (event.rule === BY_THE_REFEREE && TOLD_BY_THE_OVERRIDE.includes(event.type)) return null;
  const name = (unit: UnitId): string => unitName(scenario, unit);
  const names: Cast['names'] = (units) => listed(units.map(name));
  const firers: Cast['firers'] = ({ units, partial }, unseen) =>
    units.length === 0 ? unseen : listed([...units.map(name), ...(partial ? ['others unseen'] : [])]);
  const cast: Cast = { scenario, name, names, firers };
  const told = (NARRATORS[event.type] as (event: GameEvent, cast: Cast) => Telling | string | null)(event, cast);
  return typeof told === 'string' ? { text: told } : told;
}

/** Where on the map an event happened, if it says. */
export function hexOf(event: GameEvent): HexId | null {
  if ('attack' in event) return event.attack.hex;
  if (event.type === 'overridden') {
    const { override } = event;
    return 'hex' in override ? override.hex : 'hexside' in override ? hexesBeside(override.hexside)[0] : null;
  }
  if (event.type === 'work-placed') return event.marker.hex;
  if ('hexside' in event) return hexesBeside(event.hexside)[0];
  return 'hex' in event ? event.hex : null;
}
