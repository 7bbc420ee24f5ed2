import { agencyOf } from '../../../modules/contacts/support.ts';
import type { GameEvent } from '../../../rules/events.ts';
import { unitOf } from '../../../rules/lookup.ts';
import { enemyOf } from '../../../scenario/vocabulary.ts';
import type { Line } from '../../../words/log.ts';
import { listed } from '../../../words/terms.ts';
import type { Ask } from '../../session/snapshot.ts';
import { enemyRecap, type Recap, stretchOf } from '../../words/recap.ts';

const FRESH_STARTS: readonly GameEvent['type'][] = [
  'phase-began',
  'moved',
  'plotted',
  'assaulted',
  'overran',
  'loaded',
  'unloaded',
];

const isCall = (event: GameEvent): boolean => event.type === 'fire-called' && !event.isHandOff;

/** Whether something new starts, after which the last surprise is old news. The enemy's fire is part of the surprise. */
function startsAfresh({ position, side }: Ask, event: GameEvent): boolean {
  if (event.type === 'fired') return event.units.some((id) => unitOf(position, id).side === side);
  if (event.type === 'barrage-fired') return agencyOf(position, event.battery)?.arm === 'company';
  return FRESH_STARTS.includes(event.type) || isCall(event);
}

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

/** The timetable brings several contacts at once. */
function placed(line: Line): Line {
  const { event, text } = line;
  return event.type === 'table-rolled' && event.hex ? { ...line, text: `At ${event.hex}: ${text}` } : line;
}

function isTelling({ event, weight }: Line): boolean {
  if (event.type === 'table-rolled') return event.rule !== '17.4';
  if (event.type === 'attack-resolved') return event.result === '-';
  const isOutcome = ['package-short', 'barrage-fired', 'shells-fell'].includes(event.type);
  return isOutcome || (weight === 'news' && event.type !== 'contact-made');
}

/** 17.14, 17.15: the last try of a turn ends that turn, so its outcome is still to be told. */
function pioneeringBefore(own: number, events: readonly GameEvent[], lines: readonly Line[]): Line[] {
  const from = events.findLastIndex(
    (it, index) => index < own && it.type === 'phase-began' && it.phase === 'allied.fire',
  );
  return lines.filter(
    ({ index, event, weight }) => index > from && /^17\.1[45]$/.test(event.rule) && weight === 'news',
  );
}

/** How the work at the wire went, a side's losses, what its headquarters has just sent, and the rest of the enemy's turn. */
function turnRecap({ position, side }: Ask, events: readonly GameEvent[], lines: readonly Line[]): Recap | null {
  const [own, enemy] = [side, enemyOf(side)].map((whose) =>
    events.findLastIndex((event) => event.type === 'phase-began' && event.phase === `${whose}.fire`),
  ) as [number, number];
  const sent = lines.filter((line) => line.index > own && /^17\.[36]$/.test(line.event.rule) && isTelling(line));
  const before = enemyRecap(stretchOf(position, events, lines, Math.max(enemy, 0), own), enemyOf(side));
  const work = side === 'allied' ? pioneeringBefore(own, events, lines) : [];
  const losses = before.lines.filter(
    ({ event }) => event.type === 'eliminated' && unitOf(position, event.unit).side === side,
  );
  const rest = before.lines.filter((line) => !losses.includes(line));
  const told = withEffects([...work, ...losses, ...sent, ...rest]).map(placed);
  return told.length > 0 ? { ...before, title: 'Meanwhile', lines: told } : null;
}

/** What the last contact brought, how the last call went, or else in a fire phase all since the side's last turn. */
export function recapOf(ask: Ask, events: readonly GameEvent[], lines: readonly Line[]): Recap | null {
  const from = events.findLastIndex((event) => startsAfresh(ask, event));
  const [start, ...since] = events.slice(from);
  const told = withEffects(lines.filter((line) => line.index > from && isTelling(line)));
  const met = since.flatMap((event) => (event.type === 'contact-made' ? event : []));
  if (met[0]) {
    const what = met.length > 1 ? 'Contacts' : `Contact ${met[0].grade}`;
    return { title: `${what} in ${listed(met.map(({ hex }) => hex))}`, summary: '', lines: told };
  }
  if (start && isCall(start)) return { title: 'The call for fire', summary: '', lines: told };
  return ask.position.state.phase === `${ask.side}.fire` ? turnRecap(ask, events, lines) : null;
}
