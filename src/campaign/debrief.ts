import type { Game } from '../game/game.ts';
import { findUnit } from '../rules/lookup.ts';
import { counterOf } from './campaign.ts';
import type { Fought } from './journal.ts';
import { earningsIn } from './points.ts';
import { type Progress, presentMission } from './progress.ts';

/** The journal's entry for the game of the mission under way. Null until that game is over. */
export function debrief(progress: Progress, game: Game): Fought | null {
  const [mission, { result }] = [presentMission(progress), game.position.state];
  if (!mission || !result) return null;
  const lost = progress.roster.flatMap((unit) => {
    const counter = !unit.isLost && counterOf(mission.scenario, unit);
    return counter && findUnit(game.position, counter.id)?.status === 'eliminated' ? unit.id : [];
  });
  return { type: 'fought', result, lost, earnings: earningsIn(game, lost.length) };
}
