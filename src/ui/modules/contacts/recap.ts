import type { GameEvent } from '../../../rules/events.ts';
import { enemyOf } from '../../../scenario/vocabulary.ts';
import type { Line } from '../../../words/log.ts';
import { listed } from '../../../words/terms.ts';
import type { Ask } from '../../session/snapshot.ts';
import { enemyRecap, type Recap, stretchOf } from '../../words/recap.ts';

/** Each of these starts something new, after which the last surprise is old news. */
const FRESH_STARTS: readonly GameEvent['type'][] = [
  'phase-began',
  'moved',
  'fired',
  'plotted',
  'assaulted',
  'overran',
  'loaded',
  'unloaded',
];

const isCall = (event: GameEvent): boolean => event.type === 'fire-called' && !event.isHandOff;

/** What an event does is told with the roll that brought it. */
function withEffects(lines: readonly Line[]): Line[] {
  return lines.flatMap((line, place) => {
    const next = lines[place + 1];
    if (next?.event.type === 'headquarters-event' && line.event.type === 'table-rolled') {
      return { ...line, text: `${line.text} ${next.text}` };
    }
    return line.event.type === 'headquarters-event' && lines[place - 1]?.event.type === 'table-rolled' ? [] : line;
  });
}

function isTelling({ event, weight }: Line): boolean {
  if (event.type === 'table-rolled') return event.rule !== '17.4';
  if (event.type === 'attack-resolved') return event.result === '-';
  const isOutcome = ['package-short', 'barrage-fired', 'shells-fell'].includes(event.type);
  return isOutcome || (weight === 'news' && event.type !== 'contact-made');
}

/** What a side's own headquarters has just sent, and then the enemy's turn. */
function turnRecap({ position, side }: Ask, events: readonly GameEvent[], lines: readonly Line[]): Recap | null {
  const [own, enemy] = [side, enemyOf(side)].map((whose) =>
    events.findLastIndex((event) => event.type === 'phase-began' && event.phase === `${whose}.fire`),
  ) as [number, number];
  const sent = lines.filter((line) => line.index > own && /^17\.[36]$/.test(line.event.rule) && isTelling(line));
  const before = enemyRecap(stretchOf(position, events, lines, Math.max(enemy, 0), own), enemyOf(side));
  const told = withEffects([...sent, ...before.lines]);
  return told.length > 0 ? { ...before, title: 'Since your last turn', lines: told } : null;
}

/** What the last contact brought, how the last call went, or else in a fire phase all since the side's last turn. */
export function recapOf(ask: Ask, events: readonly GameEvent[], lines: readonly Line[]): Recap | null {
  const from = events.findLastIndex((event) => FRESH_STARTS.includes(event.type) || isCall(event));
  const [start, ...since] = events.slice(from);
  const told = withEffects(lines.filter((line) => line.index > from && isTelling(line)));
  const met = since.flatMap((event) => (event.type === 'contact-made' ? `${event.grade} in ${event.hex}` : []));
  if (met.length > 0) return { title: `Contact ${listed(met)}`, summary: '', lines: told };
  if (start && isCall(start)) return { title: 'The call for fire', summary: '', lines: told };
  return ask.position.state.phase === `${ask.side}.fire` ? turnRecap(ask, events, lines) : null;
}
