import { winningTally } from '../game/features.ts';
import type { Replay } from '../game/replay.ts';
import type { Hexside } from '../hex/hexside.ts';
import type { HexId } from '../hex/id.ts';
import type { GameEvent } from '../rules/events.ts';
import { findUnit, isPlaced, stackIn } from '../rules/lookup.ts';
import { lossesOf } from '../rules/losses.ts';
import type { Position } from '../rules/state.ts';
import { scoreOf } from '../rules/victory.ts';
import { BARRIERS } from '../scenario/hexsides.ts';
import type { Scenario, UnitId } from '../scenario/scenario.ts';
import type { MarkerKind, Side } from '../scenario/vocabulary.ts';
import { momentsOf } from '../words/moments.ts';
import type { Loss } from './losses.ts';
import { type Site, sitesIn } from './sites.ts';

export interface Stack {
  readonly hex: HexId;
  readonly side: Side;
  readonly afloat: boolean;
  /** 2.2: a carrier stands for its passenger. */
  readonly units: readonly UnitId[];
}

export interface Move {
  readonly unit: UnitId;
  readonly side: Side;
  readonly path: HexId[];
}

/** 12.2 */
export interface Score {
  readonly total: number;
  /** The points of the objectives that the British hold. */
  readonly objectives: number;
  /** Units lost so far, without trucks. */
  readonly losses: Record<Side, number>;
  /** 18.7 and 18.8: each side's points, or the damage that it has done. Null in any other game. */
  readonly tally: Record<Side, number> | null;
}

/** How things stood at the end of a turn, and what happened in it. */
export interface Turn {
  /** 0 for the set-up. */
  readonly turn: number;
  /** False for the turn that is still being played. */
  readonly ended: boolean;
  readonly stacks: readonly Stack[];
  readonly markers: readonly { readonly kind: MarkerKind; readonly hex: HexId }[];
  readonly sites: readonly Site[];
  /** 14.1: the hexsides whose hedge or wire is gone by now. */
  readonly gaps: readonly Hexside[];
  readonly objectives: readonly { readonly hex: HexId; readonly name: string; readonly holder: Side }[];
  readonly score: Score;
  readonly moves: readonly Move[];
  readonly losses: readonly Loss[];
  readonly moments: readonly string[];
}

function standing(position: Position): Pick<Turn, 'stacks' | 'markers' | 'sites' | 'gaps' | 'objectives' | 'score'> {
  const { units, markers, objectives, quick } = position.state;
  const { board } = position.scenario;
  const gone = BARRIERS.flatMap((barrier) => [...board.printed[barrier]].filter((it) => !board[barrier].has(it)));
  const leaders = units.filter(isPlaced).filter((unit) => stackIn(position, unit.hex)[0] === unit);
  return {
    stacks: leaders.map(({ hex, side, status }) => ({
      hex,
      side,
      afloat: status === 'afloat',
      units: stackIn(position, hex).map(({ id }) => id),
    })),
    markers: markers.map(({ kind, hex }) => ({ kind, hex })),
    sites: sitesIn(position),
    gaps: [...new Set(gone)],
    objectives: objectives.map(({ hex, name = hex, holder }) => ({ hex, name, holder })),
    score: {
      total: scoreOf(position),
      objectives: objectives.reduce((held, { holder, points }) => (holder === 'allied' ? held + points : held), 0),
      losses: { allied: lossesOf(position, 'allied'), german: lossesOf(position, 'german') },
      tally: quick && winningTally(position.scenario) ? { ...quick.tally } : null,
    },
  };
}

/** A move is an unbroken run of hexes, so one that passes out of the viewer's knowledge comes in pieces. */
function movesIn(events: readonly GameEvent[], before: Position, { counters }: Scenario): Move[] {
  const moves: Move[] = [];
  for (const event of events) {
    if (event.type !== 'moved' && event.type !== 'landed') continue;
    const unit = counters.find(({ id }) => id === event.unit);
    if (!unit) continue;
    const from = event.type === 'moved' ? event.from : findUnit(before, unit.id)?.hex;
    const path = moves.findLast((move) => move.unit === unit.id)?.path;
    if (path && path.at(-1) === from) path.push(event.hex);
    else moves.push({ unit: unit.id, side: unit.side, path: from ? [from, event.hex] : [event.hex] });
  }
  return moves;
}

export function turnsOf(replay: Replay, losses: readonly Loss[]): Turn[] {
  const { frames } = replay;
  const { scenario, state } = replay.positionAt(replay.last);
  const moments = momentsOf(frames, scenario);
  // The order that ends a turn also begins the next, in which nothing can yet have moved or been lost.
  const endOf = (turn: number): Position => {
    const next = frames.findIndex((frame) => frame.turn > turn);
    return replay.positionAt(next < 0 ? replay.last : next);
  };
  return [...new Set([0, ...frames.map(({ turn }) => turn)])].map((turn) => {
    const events = frames.flatMap((frame) => (frame.turn === turn ? frame.events : []));
    return {
      turn,
      ended: turn < state.turn || state.result !== null,
      ...standing(endOf(turn)),
      moves: movesIn(events, endOf(turn - 1), scenario),
      losses: losses.filter((loss) => loss.turn === turn),
      moments: moments
        .filter((moment) => moment.turn === turn)
        .map(({ kind, text }) => (kind === 'result' ? `${text}.` : text)),
    };
  });
}
