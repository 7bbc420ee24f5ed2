import type { GameEvent } from '../../rules/events.ts';
import { sound, type Voice } from './voices.ts';

const VOICE_OF: Partial<Record<GameEvent['type'], Voice>> = {
  moved: 'step',
  staged: 'step',
  deployed: 'step',
  fired: 'shot',
  'opportunity-fired': 'shot',
  assaulted: 'shot',
  overran: 'shot',
  'shells-fell': 'salvo',
  'initiative-rolled': 'dice',
  'shot-at-dump': 'shot',
  'fuel-exploded': 'blast',
  'dump-damaged': 'crash',
  'barrage-called': 'whistle',
  'barrage-burst': 'salvo',
  'flag-taken': 'whistle',
  'crossroads-scored': 'click',
  healed: 'rustle',
  'kit-used': 'rustle',
  flailed: 'salvo',
  demolished: 'blast',
  'charge-blown': 'blast',
  'token-drawn': 'step',
  drifted: 'splash',
  'charge-laid': 'click',
  'charge-cut': 'click',
  'chip-placed': 'click',
  'spotting-tried': 'rustle',
  'contact-made': 'alarm',
  'attack-due': 'alarm',
  'fire-called': 'radio',
  'headquarters-event': 'radio',
  'smoke-laid': 'hiss',
  'flare-lit': 'hiss',
  'marking-tried': 'click',
  'dawn-broke': 'birds',
  'took-cover': 'thud',
  commanded: 'whistle',
};

function voiceOf(event: GameEvent): Voice | undefined {
  if (event.type === 'eliminated') return event.cause === 'sinking' ? 'splash' : 'blast';
  if (event.type === 'hexside-changed') return event.cause === 'tank' || event.cause === 'tracks' ? 'crash' : undefined;
  if (event.type === 'hedge-tested' && event.stuck !== null) return event.stuck ? 'thud' : 'rustle';
  if (event.type === 'registration-tried') return event.registered ? 'click' : 'rustle';
  if (event.type === 'breach-tried') return event.isSpent ? 'blast' : 'click';
  if (event.type === 'rally-tried' && event.rallied) return 'whistle';
  return VOICE_OF[event.type];
}

export function soundEvents(events: readonly GameEvent[]): void {
  for (const voice of new Set(events.map(voiceOf))) if (voice) sound(voice);
}

export function soundDice(): void {
  sound('dice');
}
