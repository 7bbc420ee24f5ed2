import type { Bulletin } from '../../night/bulletin.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { type Side, sideOf } from '../../scenario/vocabulary.ts';
import { PERSON } from '../../table/settings.ts';
import { listed, phaseName } from '../../words/terms.ts';
import type { Prompt } from '../words/prompt.ts';
import type { Following } from './follower.ts';

/** The side whose decision it is, or whose turn a die is being rolled in. */
export function sideDeciding({ deciding, state }: Bulletin): Side {
  return deciding && deciding !== 'dice' ? deciding : sideOf(state.phase);
}

/** 16.2: a token is to be drawn, as far as this chair can tell. */
export function isDrawing({ deciding, state }: Bulletin): boolean {
  return deciding === 'dice' && state.phase === 'bag.draw' && state.pending.length === 0;
}

function chanceWords(bulletin: Bulletin): string {
  const isReal = bulletin.rules.dice === 'real';
  if (isDrawing(bulletin)) return isReal ? 'The referee draws a token from the bag.' : 'A token is being drawn.';
  return isReal ? 'The referee calls the die.' : 'The die is rolling.';
}

function waitingWords(bulletin: Bulletin, { sides }: Scenario): string {
  const { chair, rules, deciding, commands, seats, cue, state } = bulletin;
  const side = sideDeciding(bulletin);
  if (cue) return chair === 'referee' ? 'Right or Page Down goes on.' : 'The referee is explaining the die.';
  if (rules.isPaused) return chair === 'referee' ? 'The game is paused.' : 'The referee has paused the game.';
  if (deciding === 'dice') return chanceWords(bulletin);
  if (seats[side].player !== PERSON) return 'Waiting for the computer.';
  const own = commands.find(({ id }) => id === chair);
  if (own && own.side !== side) return `Waiting for the ${sides[side]} side.`;
  const others = commands.filter((it) => it.side === side && it.status === 'deciding' && it !== own);
  if (own?.status !== 'ready') return 'Orders are being carried out.';
  const isPhase = !state.bag?.drawn && state.pending.length === 0;
  if (others.length > 0)
    return `${isPhase ? 'You are ready. ' : ''}Waiting for ${listed(others.map(({ name }) => name))}.`;
  if (state.phase === 'german.setup') return `Waiting for the ${sides.allied} plan.`;
  return commands.filter((it) => it.side === side).length > 1 ? 'Waiting for the referee.' : 'Nothing is left to do.';
}

/** Null while the usual prompt will do. */
export function waitingPrompt(
  { ask, isOver, bulletin, position: { scenario, state } }: Following,
  isOpen: boolean,
): Prompt | null {
  if (ask || isOver) return null;
  const hint = isOpen ? waitingWords(bulletin, scenario) : 'Out of touch with the host.';
  return {
    side: isDrawing(bulletin) || state.phase === 'quick.initiative' ? null : sideDeciding(bulletin),
    title: phaseName(scenario, state.phase),
    hint,
  };
}
