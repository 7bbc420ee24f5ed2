import { winningTally } from '../game/features.ts';
import type { Game } from '../game/game.ts';
import type { Viewer } from '../game/knowledge.ts';
import { Replay } from '../game/replay.ts';
import type { Result } from '../rules/events.ts';
import { canDraw } from '../rules/victory.ts';
import type { QuickGame } from '../scenario/quick-schema.ts';
import type { Thresholds } from '../scenario/schema.ts';
import type { Side } from '../scenario/vocabulary.ts';
import { whyItEnded } from '../words/modules/quick-score.ts';
import { overrideWords } from '../words/overrides.ts';
import { phaseName, verdictName } from '../words/terms.ts';
import { type Losses, lossesByCause, lossesIn } from './losses.ts';
import { type Luck, luckIn } from './luck/luck.ts';
import { type Turn, turnsOf } from './turns.ts';
import { type Wave, wavesOf } from './waves.ts';

/** Plain JSON. docs/report.md describes its fields. */
export interface AfterAction {
  readonly scenario: string;
  readonly sides: Record<Side, string>;
  readonly viewer: Viewer;
  /** Null while the game goes on. */
  readonly result: Result | null;
  /** The result in words, or how far the game has come. */
  readonly headline: string;
  /** What this game calls a turn (16.1), and what comes before the first (15.1). */
  readonly terms: { readonly turn: 'turn' | 'round'; readonly opening: 'Set-up' | 'Night' };
  /** In a quick battle: its game, and the tally that wins it if it keeps one. */
  readonly quick: { readonly game: QuickGame; readonly goal: number | null } | null;
  /** The scenario's, which a game may not reach. */
  readonly lastTurn: number;
  readonly thresholds: Thresholds;
  readonly canDraw: boolean;
  /** The set-up, and then each turn that has begun. */
  readonly turns: readonly Turn[];
  readonly waves: readonly Wave[];
  readonly losses: Record<Side, Losses>;
  readonly luck: Luck;
  readonly overrides: readonly { readonly turn: number; readonly text: string }[];
}

/** The report on a game, finished or not, from what one viewer saw of it. */
export function afterAction(game: Game, viewer: Viewer): AfterAction {
  const replay = new Replay(game, viewer);
  const position = replay.positionAt(replay.last);
  const { scenario, state } = position;
  const losses = lossesIn(replay);
  const isAdjudicated = replay.events.some((it) => it.type === 'overridden' && it.override.type === 'adjudicate');
  const { bag, recon, quick } = scenario.modules;
  const terms = { turn: bag ? 'round' : 'turn', opening: recon ? 'Night' : 'Set-up' } as const;
  const why = quick && state.result ? `. ${whyItEnded(position).text}` : '';
  const how = isAdjudicated ? `, adjudicated in ${terms.turn} ${state.turn}` : why;
  const before = state.phase === 'allied.patrol' ? 'the night' : quick ? 'rolling for the initiative' : 'setting up';
  const now = state.turn === 0 ? before : `${terms.turn} ${state.turn}, ${phaseName(scenario, state.phase)}`;
  return {
    scenario: scenario.name,
    sides: scenario.sides,
    viewer,
    result: state.result,
    headline: state.result ? verdictName(scenario, state.result) + how : `The battle so far: ${now}`,
    terms,
    quick: quick ? { game: quick.game, goal: winningTally(scenario) } : null,
    lastTurn: scenario.turns,
    thresholds: scenario.thresholds,
    canDraw: canDraw(scenario),
    turns: turnsOf(replay, losses),
    waves: wavesOf(replay, losses),
    losses: { allied: lossesByCause(losses, 'allied'), german: lossesByCause(losses, 'german') },
    luck: luckIn(replay),
    overrides: replay.frames.flatMap(({ events, turn }) =>
      events.flatMap((it) =>
        it.type === 'overridden' ? { turn, text: overrideWords(it.override, it.reason, scenario) } : [],
      ),
    ),
  };
}
