import { type Game, stepsOf } from '../game/game.ts';
import type { HexId } from '../hex/id.ts';
import type { Attack } from '../rules/attack.ts';
import type { GameEvent } from '../rules/events.ts';
import { findUnit, isPlaced, unitOf } from '../rules/lookup.ts';
import type { Position } from '../rules/state.ts';
import { isFoot, isTank } from '../scenario/vocabulary.ts';

/** 17.18 */
export const TASKS = {
  primary: { points: 5, name: 'Primary objective taken' },
  secondary: { points: 4, name: 'Secondary objective taken' },
  position: { points: 3, name: 'Other objectives taken' },
  held: { points: 3, name: 'Objectives held' },
  'contact-a': { points: 2, name: 'Grade A contacts cleared' },
  contact: { points: 1, name: 'Grade B and C contacts cleared' },
  bunker: { points: 1, name: 'Bunkers cleared' },
  pillbox: { points: 2, name: 'Pillboxes cleared' },
  prisoner: { points: 2, name: 'Enemy units captured' },
  casualty: { points: 1, name: 'Enemy units eliminated' },
  assault: { points: 1, name: 'Assaults that told' },
  bazooka: { points: 4, name: 'Tanks knocked out by bazooka' },
  mine: { points: 2, name: 'Tanks knocked out by mines' },
  report: { points: 1, name: 'Situation reports and radio trouble' },
  evacuation: { points: 1, name: "Lost units' wounded brought out" },
} as const;

export type Task = keyof typeof TASKS;
export const TASK_NAMES = Object.keys(TASKS) as Task[];

/** A fort with this defence or more is a pillbox, and a weaker one a bunker. */
const PILLBOX = 12;

export interface Earning {
  readonly task: Task;
  readonly count: number;
  /** For all `count` of them. */
  readonly points: number;
}

type Tasks = (position: Position, events: readonly GameEvent[]) => Task[];

const objectives: Tasks = ({ scenario, state }) => {
  const goals = scenario.objectives.filter(({ holder }) => holder === 'german').sort((a, b) => b.points - a.points);
  return state.objectives
    .filter(({ holder }) => holder === 'allied')
    .map(({ hex }): Task => {
      const rank = goals.findIndex((it) => it.hex === hex);
      return rank < 0 ? 'held' : rank === 0 ? 'primary' : rank === 1 ? 'secondary' : 'position';
    });
};

function isClear({ scenario, state }: Position, hex: HexId, reach: number): boolean {
  return state.units
    .filter(isPlaced)
    .every((unit) => unit.side === 'allied' || scenario.board.distance(unit.hex, hex) > reach);
}

const contacts: Tasks = (position, events) => {
  const { objectives, contacts } = position.state;
  const met = new Map(events.flatMap((it) => (it.type === 'contact-made' ? [[it.hex, it.grade] as const] : [])));
  const barred = [...objectives, ...(contacts?.markers ?? [])].map(({ hex }) => hex);
  return [...met]
    .filter(([hex]) => !barred.includes(hex) && isClear(position, hex, 1))
    .map(([, grade]) => (grade === 'A' ? 'contact-a' : 'contact'));
};

const forts: Tasks = (position, events) => {
  const placed = events.flatMap((it) => (it.type === 'marker-placed' || it.type === 'work-placed' ? it.marker : []));
  const built = [...position.scenario.markers, ...placed].filter(({ kind }) => kind === 'fort');
  const stormed = events.flatMap((it) =>
    it.type === 'eliminated' && unitOf(position, it.unit).side === 'german' ? it.hex : [],
  );
  return [...new Map(built.map(({ hex, defence = 0 }) => [hex, defence]))]
    .filter(([hex]) => stormed.includes(hex) && isClear(position, hex, 0))
    .map(([, defence]) => (defence >= PILLBOX ? 'pillbox' : 'bunker'));
};

function hasBazooka(position: Position, { shares }: Attack): boolean {
  return shares.some(({ unit }) => {
    const type = unit === null ? undefined : findUnit(position, unit)?.type;
    return type?.class === 'A' && isFoot(type.kind);
  });
}

const fighting: Tasks = (position, events) => {
  let latest: Attack | undefined;
  return events.flatMap((event): Task[] => {
    if (event.type === 'attack-resolved') {
      latest = event.attack;
      return latest.side === 'allied' && latest.manner === 'assault' && event.result !== '-' ? ['assault'] : [];
    }
    if (event.type !== 'eliminated') return [];
    const [{ side, type }, { cause }] = [unitOf(position, event.unit), event];
    if (side === 'allied' || type.kind === 'truck' || cause === 'referee') return [];
    if (cause === 'surrender') return ['prisoner'];
    if (isTank(type) && cause === 'mines') return ['mine'];
    return isTank(type) && latest?.manner === cause && hasBazooka(position, latest) ? ['bazooka'] : ['casualty'];
  });
};

const reports: Tasks = (_, events) =>
  events.flatMap((it) =>
    it.type === 'headquarters-event' && it.side === 'allied' && ['sitrep', 'comm-trouble'].includes(it.happening)
      ? 'report'
      : [],
  );

/** 17.18: what a finished game has earned, in the table's order. `lost` is how many units of the force it cost. */
export function earningsIn(game: Game, lost: number): Earning[] {
  const { position } = game;
  const events = stepsOf(game).flatMap((step) => step.events);
  const holdsGround = position.state.objectives.some(({ holder }) => holder === 'allied');
  const done = [
    ...[objectives, contacts, forts, fighting, reports].flatMap((tasks) => tasks(position, events)),
    ...Array<Task>(holdsGround ? lost : 0).fill('evacuation'),
  ];
  return TASK_NAMES.flatMap((task) => {
    const count = done.filter((it) => it === task).length;
    return count > 0 ? { task, count, points: count * TASKS[task].points } : [];
  });
}

export function totalOf(earnings: readonly Earning[]): number {
  return earnings.reduce((sum, { points }) => sum + points, 0);
}
