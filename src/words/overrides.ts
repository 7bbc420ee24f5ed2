import { isModuleChange } from '../modules/overrides.ts';
import { actorsOf, type Order } from '../rules/orders.ts';
import type { LoggedOverride } from '../rules/overrides.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Phase } from '../scenario/vocabulary.ts';
import { drawWords, moduleDeedOf, moduleOrderWords } from './modules/overrides.ts';
import { counted, listed, MARKER_WORDS, phaseName, turnWord, unitName } from './terms.ts';

/** "Crab: move to D5" */
export function orderWords(order: Order, scenario: Scenario): string {
  const moduleWords = moduleOrderWords(order, scenario);
  if (moduleWords) return moduleWords;
  const names = (ids: readonly string[]): string => listed(ids.map((id) => unitName(scenario, id)));
  const who = names(actorsOf(order)) || (order.type === 'naval' ? 'The ships' : 'The side');
  if (order.type === 'move') return `${who}: move to ${order.path.at(-1)}`;
  if (order.type === 'fire') return `${who}: fire at ${names(order.targets)}`;
  const deed = order.type === 'naval' ? `fire ${counted(order.points, 'point')}` : order.type;
  return `${who}: ${deed}${'marker' in order ? ` ${order.marker}` : ''}${'hex' in order ? ` at ${order.hex}` : ''}`;
}

function momentName(scenario: Scenario, turn: number, phase: Phase): string {
  if (phase === 'allied.patrol') return 'the night';
  if (phase === 'quick.initiative') return 'the roll for the initiative';
  return `${phase === 'bag.draw' ? 'a draw' : phaseName(scenario, phase)} of ${turnWord(scenario)} ${turn}`;
}

const UNIT_DEEDS = { move: 'moved', revive: 'revived', remove: 'removed', disperse: 'dispersed', rally: 'rallied' };

function deedOf(override: LoggedOverride, scenario: Scenario): string {
  if (isModuleChange(override)) return moduleDeedOf(override, scenario);
  if ('unit' in override) {
    const where = 'hex' in override ? ` ${override.type === 'move' ? 'to' : 'in'} ${override.hex}` : '';
    return `${UNIT_DEEDS[override.type]} ${unitName(scenario, override.unit)}${where}`;
  }
  switch (override.type) {
    case 'add':
      return `added a unit in ${override.hex}: ${scenario.unitTypes.find(({ id }) => id === override.unitType)?.name}`;
    case 'add-marker':
      return `put a ${MARKER_WORDS[override.marker].name.toLowerCase()} marker in ${override.hex}`;
    case 'remove-marker':
      return `took the ${MARKER_WORDS[override.marker].name.toLowerCase()} marker from ${override.hex}`;
    case 'allow':
      return `allowed a refused order (${orderWords(override.order, scenario)})`;
    case 'add-turns':
      return `added ${counted(override.turns, turnWord(scenario))}`;
    case 'skip':
      return 'skipped the rest of the phase';
    case 'last-turn':
      return `called the last ${turnWord(scenario)}`;
    case 'adjudicate':
      return 'ended the game on the score as it stood';
    case 'change-roll':
      return `changed a roll of ${override.was} to ${override.value}`;
    case 'change-draw':
      return `changed the draw from ${drawWords(scenario, override.was)} to ${drawWords(scenario, override.token)}`;
    case 'rewind':
      return `rewound the game to here, from ${momentName(scenario, override.turn, override.phase)}`;
  }
}

export function overrideWords(override: LoggedOverride, reason: string | undefined, scenario: Scenario): string {
  return `The referee ${deedOf(override, scenario)}.${reason ? ` “${reason}”` : ''}`;
}
