import type { GameEvent } from '../../rules/events.ts';
import { unitOf } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import { enemyOf, type Side } from '../../scenario/vocabulary.ts';
import type { Line } from '../../words/log.ts';
import { counted, listed } from '../../words/terms.ts';
import { firerName } from '../../words/working.ts';

export interface Recap {
  readonly title: string;
  readonly summary: string;
  readonly lines: readonly Line[];
}

/** A stretch of the game, and the position since. */
interface Stretch {
  readonly position: Position;
  readonly events: readonly GameEvent[];
  readonly lines: readonly Line[];
}

export function stretchOf(
  position: Position,
  events: readonly GameEvent[],
  lines: readonly Line[],
  from: number,
  to: number,
): Stretch {
  return { position, events: events.slice(from, to), lines: lines.filter(({ index }) => index >= from && index < to) };
}

/** Adds who did it, and at what odds, to the news of an attack's result. */
function credited({ position, events }: Stretch, line: Line): Line {
  const earlier = line.event.rule === '6.5' ? events.slice(0, events.indexOf(line.event)) : [];
  const attack = earlier.findLast((event) => event.type === 'attack-resolved')?.attack;
  const firers = attack?.shares.map((share) => firerName(position.scenario, share)) ?? [];
  return firers.length > 0 ? { ...line, text: `${line.text} (${listed(firers)}, ${attack?.column})` } : line;
}

/** A dispersal that has worn off is no longer news. */
function newsIn(stretch: Stretch): Line[] {
  const isStale = ({ event }: Line): boolean =>
    event.type === 'dispersed' && !unitOf(stretch.position, event.unit).dispersed;
  return stretch.lines
    .filter((line) => line.weight === 'news' && !isStale(line))
    .map((line) => credited(stretch, line));
}

export function missesIn({ lines }: Stretch): Line[] {
  return lines.filter(
    ({ event }) =>
      (event.type === 'attack-resolved' && event.result === '-') || (event.type === 'shot-at-dump' && !event.hit),
  );
}

function landingRecap(stretch: Stretch): Recap {
  const { events } = stretch;
  const boats = events.flatMap((event) => (event.type === 'ran-in' ? [event.unit] : []));
  const lost = events.filter((event) => event.type === 'eliminated' && boats.includes(event.unit)).length;
  const adrift = events.filter((event) => event.type === 'drifted' && event.hex !== event.aimedAt).length;
  return {
    title: 'How the landing went',
    summary: `${boats.length - lost} of ${counted(boats.length, 'boat')} ashore; ${adrift || 'none'} drifted.`,
    lines: newsIn(stretch),
  };
}

/** Only the side whose turn it is makes these. */
const ATTACKS: readonly GameEvent['type'][] = [
  'fired',
  'plot-fired',
  'fired-as-registered',
  'naval-called',
  'barrage-fired',
  'barrage-called',
  'shot-at-dump',
  'overran',
  'assaulted',
];

export function enemyRecap(stretch: Stretch, enemy: Side): Recap {
  const { position, events, lines } = stretch;
  const attacks = events.filter(({ type }) => ATTACKS.includes(type)).length;
  const landed = events.filter(({ type }) => type === 'landed').length;
  const movers = new Set(events.flatMap((event) => (event.type === 'moved' ? [event.unit] : []))).size;
  const lost = events.flatMap((event) => (event.type === 'eliminated' ? unitOf(position, event.unit).side : []));
  const theirs = lost.filter((side) => side === enemy).length;
  const losses =
    lost.length > 0 ? `You lost ${lost.length - theirs || 'none'}; they lost ${theirs || 'none'}.` : 'No losses.';
  return {
    title: `The ${position.scenario.sides[enemy]} turn`,
    summary: `${landed > 0 ? `${counted(landed, 'boat')} landed, ` : ''}${counted(attacks, 'attack')}, ${counted(movers, 'move')}. ${losses}`,
    lines: [...newsIn(stretch), ...lines.filter(({ event }) => event.type === 'moved')],
  };
}

/** What `side` should catch up on: the landing that it has made this turn, or else the enemy's last turn. */
export function recapFor(
  side: Side,
  position: Position,
  events: readonly GameEvent[],
  lines: readonly Line[],
): Recap | null {
  const began = (phase: string): number =>
    events.findLastIndex((event) => event.type === 'phase-began' && event.phase === phase);
  const between = (from: number, to: number): Stretch => stretchOf(position, events, lines, from, to);
  const [own, landing, movement] = [began(`${side}.fire`), began('allied.landing'), began(`${side}.movement`)];
  if (side === 'allied' && landing > own) return movement > landing ? landingRecap(between(landing, movement)) : null;
  const enemy = began(`${enemyOf(side)}.fire`);
  return enemy >= 0 && enemy < own ? enemyRecap(between(enemy, own), enemyOf(side)) : null;
}
