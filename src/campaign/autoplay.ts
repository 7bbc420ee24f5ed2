import type { Game } from '../game/game.ts';
import type { Scenario } from '../scenario/scenario.ts';
import type { Campaign } from './campaign.ts';
import { debrief } from './debrief.ts';
import { scenarioFor } from './muster.ts';
import { newProgress, type Progress, presentMission, withEntry } from './progress.ts';
import { spendingAdvice } from './spending.ts';

/** Plays the game of the mission under way to its end. */
export type Fight = (scenario: Scenario, progress: Progress) => Game;

/** The computer's campaign: it spends what it can before each mission, and takes every attempt that it is allowed. */
export function playCampaign(campaign: Campaign, fight: Fight): Progress {
  let progress = newProgress(campaign);
  while (presentMission(progress)) {
    const units = spendingAdvice(progress);
    if (units.length > 0) progress = withEntry(progress, { type: 'spent', units });
    progress = withEntry(progress, { type: 'began' });
    const entry = debrief(progress, fight(scenarioFor(progress), progress));
    if (!entry) throw new Error('A mission was left unfinished');
    progress = withEntry(progress, entry);
  }
  return progress;
}
