import { canAct } from '../../game/choices.ts';
import { isDue } from '../../game/legality.ts';
import { unitOf } from '../../rules/lookup.ts';
import { navalPointsLeft } from '../../rules/naval.ts';
import { nextWave } from '../../rules/staging.ts';
import type { Position } from '../../rules/state.ts';
import { capitalised, counted, either, stageOf } from '../../words/terms.ts';
import type { Draft } from '../orders/draft.ts';
import { isSettingUp, leftToPlace } from '../orders/free-setup.ts';
import type { Offer } from '../orders/offers.ts';

export const SIGHT_HINT = 'Choose a hex to shade all that it cannot see, then point at another to trace the line.';

const CHOICE_WORDS: Record<Offer['look'], string> = {
  move: 'choose a numbered hex to move there at that cost',
  place: 'choose a lit hex',
  target: 'choose a ringed target',
  shell: 'choose a hex that is not darkened',
  work: 'choose the labelled hex',
};

/** Only what the picked units really can do. */
function pickedHint(position: Position, { units }: Draft, offers: readonly Offer[]): string {
  const lead = unitOf(position, units[0] ?? '');
  const hasButton = canAct(position, lead, [
    'plot',
    'load',
    'unload',
    'clear',
    'carpet',
    'cancel',
    'lay',
    'cut',
    'blow',
    'rally',
  ]);
  const ways = [...new Set(offers.map(({ look }) => CHOICE_WORDS[look]))];
  if (offers.some(({ hasShot }) => hasShot)) ways[0] += ' (from a dashed hex it can still fire)';
  if (units.length === 1 && hasButton) ways.push('use the button on its card');
  if (ways.length > 0) return `${capitalised(either(ways))}.`;
  return units.length > 1
    ? 'These units can do nothing together.'
    : `${lead.name} can do nothing now. Pick a unit with a blue frame.`;
}

function shipsHint(position: Position): string {
  const points = counted(navalPointsLeft(position), 'point');
  const left =
    position.state.thisPhase.naval.length === 0
      ? `${points}, for one attack or split between two`
      : `${points} left, for one more attack`;
  return `The ships have ${left}. Choose any hex that is not darkened.`;
}

function fireHint(position: Position): string {
  const { scenario, state } = position;
  const shipsRest = isDue(position, 'naval') && scenario.options.navalPoints > 0 && state.turn % 2 === 0;
  return `Pick a ringed target or a blue-framed unit. Whoever fires cannot move.${shipsRest ? ' The ships fire on odd turns.' : ''}`;
}

const DEAD_GROUND = 'Point inside the outline to shade what it would not see.';

function setupHint(position: Position, { units: [picked], work }: Draft): string {
  const isDone = leftToPlace(position) === 0;
  if (isDue(position, 'place')) {
    if (work?.kind === 'fort') return `Choose a hex for the fort. ${DEAD_GROUND}`;
    if (work) return `Choose a hex in the outline for the ${work.kind}. Click a work on the map to lift it again.`;
    return `${isDone ? 'Every work is placed.' : 'Pick a work below.'} Click one on the map to lift it and put it elsewhere.`;
  }
  const name = picked && unitOf(position, picked).name;
  if (isDue(position, 'deploy')) {
    if (name) return `Choose a hex for ${name}. ${DEAD_GROUND}`;
    return isDone ? 'Every unit is placed. Pick one to move it.' : 'Pick a unit to place.';
  }
  if (name) return `Choose a lit sea hex for ${name}, or give it a place in the wave table.`;
  return isDone
    ? 'Drag boats in the table to exchange them, or pick one and click its sea hex. The plan will bind you.'
    : 'Drag each boat into the wave table, or pick it and then its place. The enemy will not see the plan.';
}

/** What a player can do in their own phase, given what they have picked. */
export function ordersHint(position: Position, draft: Draft, offers: readonly Offer[]): string {
  const { units, attack, tool } = draft;
  const stage = stageOf(position.state.phase);
  if (tool === 'sight') return SIGHT_HINT;
  if (isSettingUp(position)) return setupHint(position, draft);
  if (attack && 'units' in attack) return 'Click units to add them or leave them out, then confirm the attack below.';
  if (attack) return 'Confirm it below, or choose another hex.';
  if (tool === 'naval') return shipsHint(position);
  if (tool === 'plot') return 'Choose any hex that is not darkened. The plot stays secret, and falls next turn.';
  if (stage === 'landing') return 'Aim each boat at the beach. The tide may carry it one hex west, or up to two east.';
  if (stage === 'staging' && offers.length > 0)
    return 'Choose a lit sea hex for this boat. The enemy may fire at it before it lands.';
  if (units.length > 0) return pickedHint(position, draft, offers);
  switch (stage) {
    case 'set-up':
      return 'Move any unit within the set-up zone, or leave them all as they stand.';
    case 'staging':
      return nextWave(position).every(({ hex }) => hex)
        ? 'The wave is in place. Pick a boat to move it.'
        : 'Pick a boat to put offshore.';
    case 'fire':
      return fireHint(position);
    case 'movement':
      return 'Pick a unit with a blue frame to move it.';
    default:
      return 'Infantry may assault a hex next to them. Engineers may clear an obstacle instead.';
  }
}
