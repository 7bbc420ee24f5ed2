import type { HexId } from '../hex/id.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Phase } from '../scenario/vocabulary.ts';
import { MANNER_WORDS } from './arithmetic.ts';
import { MODULE_FORETELLERS } from './modules/foretell.ts';
import { hexOf } from './narrate.ts';
import type { Foreteller, Foretellers, Players } from './telling.ts';
import { counted, listed, MARKER_WORDS, phaseName, unitName } from './terms.ts';

/** What is about to happen, the rule that makes it so, and where. It never tells how a die will fall. */
export interface Foretelling {
  readonly what: string;
  readonly why: string;
  readonly rule: string;
  readonly hex: HexId | null;
}

const PHASE_PURPOSES: Record<string, string> = {
  works: 'The Germans place their forts and obstacles.',
  planning: 'The British give each boat a wave and a sea hex, in secret.',
  setup: 'The Germans place their units.',
  fire: 'Mines attack, plotted shells fall, and then each unit may fire instead of moving.',
  landing: 'Every boat must run in to the beach before anyone moves.',
  movement: 'Units that did not fire may move, and the enemy may shoot at them as they go.',
  staging: "Next turn's boats are put offshore, where the Germans can fire at them.",
  assault: 'Infantry attack the hexes next to them, and engineers try to clear obstacles.',
  patrol: 'Patrols scout in the dark, and only what they bring home will count.',
  draw: 'A token from the bag says who acts next, or that the round is over.',
  activation: 'The side whose token was drawn uses one unit or battery, or skips.',
  initiative: 'Each side rolls a die, and the higher moves first in every turn.',
  orders: 'A few units each have an order: a move, and then an action.',
};

const MISSION_PURPOSES: Partial<Record<Phase, string>> = {
  'german.fire': 'Any attack or headquarters event that is due is rolled for, and then the Germans fire.',
  'allied.fire': 'Any headquarters event is rolled for. Then units may fire, and observers call for support.',
  'allied.movement':
    'Units that did not fire may move. One that comes next to a contact marker finds out what it hides.',
  'allied.assault': 'Infantry attack the hexes next to them, and engineers breach wire or mark paths through mines.',
};

const OPENINGS: Partial<Record<Phase, string>> = {
  'allied.patrol': 'The night begins.',
  'bag.draw': 'The next token will be drawn.',
  'quick.initiative': 'The sides will roll for the initiative.',
};

function whyOpportunity({ board, modules }: Scenario): string {
  if (board.sightLimit !== null) return 'A sighting in the dark allows one shot, by one unit, at +1.';
  const price = modules.bag ? 'and that is its activation' : 'and gives up its next turn';
  return `A unit that has watched an enemy move in the open may fire at once, ${price}.`;
}

const FORETELLERS: Foretellers<GameEvent['type']> = {
  ...MODULE_FORETELLERS,
  'phase-began': ({ phase }, { scenario }) => [
    OPENINGS[phase] ?? `The ${phaseName(scenario, phase)} phase begins.`,
    (scenario.modules.contacts && MISSION_PURPOSES[phase]) || (PHASE_PURPOSES[phase.split('.')[1] ?? ''] ?? ''),
  ],
  'game-ended': (_, { scenario }) => [
    'The game ends.',
    scenario.modules.quick
      ? "The game's own count decides it, or failing that the losses."
      : 'The objectives held and the losses on each side make the score.',
  ],
  'work-placed': ({ marker }) => [
    `${MARKER_WORDS[marker.kind].name}: placed in ${marker.hex}.`,
    `${MARKER_WORDS[marker.kind].effect}.`,
  ],
  'work-lifted': ({ kind, hex }) => [
    `${MARKER_WORDS[kind].name}: lifted from ${hex}.`,
    'Nothing is final until the works are finished.',
  ],
  assigned: ({ unit, turn, hex }, { names }) => [
    `${names(unit)} will be given ${hex} on turn ${turn}.`,
    'The plan binds each boat to its wave and its sea hex.',
  ],
  unassigned: ({ unit }, { names }) => [
    `${names(unit)} will be taken out of the plan.`,
    'Nothing is final until the plan is.',
  ],
  withdrawn: ({ unit }, { names }) => [
    `${names(unit)} will be taken off the map.`,
    'Nothing is final until the set-up is.',
  ],
  deployed: ({ unit, hex }, { names }) => [
    `${names(unit)} will set up in ${hex}.`,
    'The Germans choose their places before the first boat is seen.',
  ],
  moved: ({ unit, hex, cost }, { names }) => [
    `${names(unit)} will move, first to ${hex} for ${counted(cost, 'point')}.`,
    'Each hex costs movement points by its ground, and more uphill.',
  ],
  loaded: ({ unit, carrier }, { names }) => [
    `${names(carrier)} will take on ${names(unit)}.`,
    'Loading costs the carrier movement points, and the passenger then shares its fate.',
  ],
  unloaded: ({ unit, carrier }, { names }) => [
    `${names(carrier)} will set down ${names(unit)}.`,
    'A unit that unloads does nothing else that turn.',
  ],
  fired: ({ units, targets }, { names, scenario }) => [
    `${names(...units)} will fire at ${names(...targets)}.`,
    scenario.modules.bag
      ? 'It needs range and a line of sight, and firing ends its activation.'
      : scenario.modules.quick
        ? 'It needs range and a line of sight, and firing uses up its order.'
        : 'Each firer needs range and a line of sight, and then cannot move this turn.',
  ],
  'opportunity-fired': ({ units, unit }, { names, scenario }) => [
    `${names(...units)} will take a shot at ${names(unit)} as it moves.`,
    whyOpportunity(scenario),
  ],
  overran: ({ units, hex }, { names }) => [
    `${names(...units)} will overrun ${hex}.`,
    'Armour drives through an enemy on open ground, and attacks one column better.',
  ],
  assaulted: ({ units, hex }, { names }) => [
    `${names(...units)} will assault ${hex}.`,
    'Infantry and engineers attack next door with their printed strength, even against armour.',
  ],
  'attack-resolved': ({ attack }, { names }) => [
    `${MANNER_WORDS[attack.manner]} on ${names(...attack.targets)}: one die decides it.`,
    'The odds choose the column of the results table, and the die the row.',
  ],
  plotted: ({ unit, hex }, { names }) => [
    `${names(unit)} will plot fire on ${hex}.`,
    'Indirect fire is aimed in secret at an observed hex, and falls next turn on whoever is there.',
  ],
  'plot-cancelled': ({ unit }, { names }) => [
    `${names(unit)} will cancel the plot.`,
    'That frees it for next turn, and counts as having fired in this one.',
  ],
  'naval-called': ({ hex, points }) => [
    `The ships will fire ${counted(points, 'point')} at ${hex}.`,
    'They fire on odd turns, at once, and need no plot.',
  ],
  'scatter-rolled': ({ hex, naval }) => [
    `A die says whether the shells find ${hex}.`,
    naval
      ? 'Naval shells can fall one hex off, on friend or foe.'
      : 'Nobody observes the hex any longer, so the shells may go astray.',
  ],
  'shells-strayed': ({ from }) => [
    `A die says which way the shells stray from ${from}.`,
    'Each face is one of the six neighbouring hexes.',
  ],
  staged: ({ unit, hex }, { names }) => [
    `${names(unit)} will be put offshore in ${hex}.`,
    'Boats wait at sea for a turn, in sight of the guns, before they land.',
  ],
  'boat-struck': ({ declared }, { names }) => [
    `A die says which boat the shot at ${names(declared)} finds.`,
    'A shot at a boat may strike its neighbour in the line.',
  ],
  'ran-in': ({ unit, hex }, { names }) => [
    `${names(unit)} will run in, aiming at ${hex}.`,
    'A boat aims at a shoreline hex that touches its own.',
  ],
  swam: ({ unit }, { names }) => [
    `A die says whether ${names(unit)} will stay afloat.`,
    'A DD tank swims in with no landing craft, and the sea may swamp it.',
  ],
  drifted: ({ unit }, { names }) => [
    `A die says where ${names(unit)} will come in.`,
    'The tide sets east, and a boat that drifts on to a block is lost.',
  ],
  eliminated: ({ unit, hex }, { names }) => [
    `${names(unit)} will be given up in ${hex}.`,
    'A hex with too many units in it must lose one.',
  ],
  'clearing-tried': ({ unit, marker }, { names }) => [
    `A die says whether ${names(unit)} will clear the ${marker}.`,
    'Engineers may try once a turn, in place of an assault.',
  ],
  flailed: ({ unit, hex }, { names }) => [
    `${names(unit)} will flail the mines in ${hex}.`,
    'A flail clears its own hex for half its movement, with no die.',
  ],
  demolished: ({ unit, hex }, { names }) => [
    `${names(unit)} will demolish the block in ${hex}.`,
    'An AVRE destroys a block next to it in place of firing, with no die.',
  ],
  bridged: ({ unit, hex }, { names }) => [
    `${names(unit)} will lay a bridge in ${hex}.`,
    'A bridge takes vehicles over a trench or a stream, and laying it takes the whole move.',
  ],
  carpeted: ({ unit, hex }, { names }) => [
    `${names(unit)} will lay a carpet in ${hex}.`,
    'A carpet makes soft beach or bluff as quick to enter as clear ground.',
  ],
  overridden: () => ['The referee steps in.', 'A referee may override the game at any decision.'],
  'turn-began': null,
  'player-turn-ended': null,
  awaiting: null,
  'objective-taken': null,
  spotted: null,
  'lost-from-sight': null,
  'held-fire': null,
  'attack-too-weak': null,
  dispersed: null,
  'plot-lapsed': null,
  'plot-fired': null,
  'shells-fell': null,
  landed: null,
  'marker-placed': null,
  'marker-removed': null,
  sighted: null,
  'slipped-from-sight': null,
  'mines-found': null,
  charted: null,
  contact: null,
  halted: null,
  'unit-added': null,
  arrived: null,
  freed: null,
  rallied: null,
  postponed: null,
  'turns-set': null,
};

/** 16.1: under the bag each turn is a round. */
const inRounds = (text: string): string => text.replace(/\bturn(s?)\b/g, 'round$1');

/** From the events of the step to come. Null if all that the viewer will see of it is what follows. */
export function foretell(events: readonly GameEvent[], scenario: Scenario): Foretelling | null {
  const nameOf = (id: string): string => unitName(scenario, id);
  const cast: Players = { scenario, names: (...units) => listed(units.map(nameOf)) || 'An unseen enemy' };
  const leads = events.filter(({ type }) => FORETELLERS[type]);
  // Phases in which nothing happens pass in the same step.
  const lead = leads[0]?.type === 'phase-began' ? leads.findLast(({ type }) => type === 'phase-began') : leads[0];
  if (!lead) return null;
  const [what, why] = (FORETELLERS[lead.type] as Foreteller<GameEvent['type']>)(lead, cast);
  const hex = lead.type === 'drifted' ? lead.aimedAt : lead.type === 'shells-strayed' ? lead.from : hexOf(lead);
  const spoken = (text: string): string => (scenario.modules.bag ? inRounds(text) : text);
  return { what: spoken(what), why: spoken(why), rule: lead.rule, hex };
}
