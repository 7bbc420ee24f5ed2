import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { playCampaign } from '../campaign/autoplay.ts';
import type { Campaign } from '../campaign/campaign.ts';
import { newProgress, type Progress } from '../campaign/progress.ts';
import { writeCampaignSave } from '../campaign/save.ts';
import { CampaignTally, type CampaignTotals } from '../campaign/tally.ts';
import { actionName, progressWords, resultName } from '../campaign/words.ts';
import { type Match, playOut, tableFor } from '../match/match.ts';
import { projectPath } from '../server/project.ts';
import { counted } from '../words/terms.ts';
import { readCampaign } from './campaign-files.ts';
import { writeText } from './files.ts';
import { printable, printableJson } from './terminal.ts';

interface CampaignOptions extends Match {
  readonly json?: boolean;
  readonly saves?: string;
  readonly start?: string;
}

/** More than any campaign has attempts, so that no two of a match's games share their dice. */
const GAMES_APART = 1000;

/** A file's path as given, or else that of the shipped campaign of that name. */
function findCampaign(name: string): string {
  const shipped = projectPath(`campaigns/${name}.yaml`);
  return /^[\w-]+$/.test(name) && !existsSync(name) && existsSync(shipped) ? shipped : name;
}

function report({ name }: Campaign, { seed, allied, german }: Match, totals: CampaignTotals): string[] {
  const { games, verdicts, missions, meanWins } = totals;
  return [
    `${name}: ${counted(games, 'campaign')} from seed ${seed}, ${allied} against ${german}`,
    ...verdicts.map(({ name, count }) => `  ${name}: ${count}`),
    `  Missions won, on average: ${meanWins} of ${missions.length}`,
    ...missions.flatMap(({ name, wins, attempts, force, lost, points }, index) => [
      `  ${index + 1}. ${name}: ${counted(wins, 'win')} in ${counted(attempts, 'attempt')}`,
      `     each began with ${force.veteran} veteran, ${force.line} line and ${force.green} green units, lost ${lost} and earned ${points} points`,
    ]),
  ];
}

function playOne(campaign: Campaign, { saves, ...match }: CampaignOptions, index: number): Progress {
  const stem = `campaign-${String(index + 1).padStart(String(match.games).length, '0')}`;
  const keep = (ending: string, text: () => string): unknown =>
    saves && writeText(join(saves, `${stem}${ending}.json`), text());
  const progress = playCampaign(campaign, (scenario, { actions, mission, attempt }) => {
    const { table } = playOut(tableFor(scenario, match, index * GAMES_APART + actions.length), match);
    keep(`-mission-${mission + 1}-attempt-${attempt + 1}`, () => table.save());
    return table.game;
  });
  keep('', () => writeCampaignSave({ progress, level: match.german }));
  return progress;
}

export function campaignCommand(name: string, options: CampaignOptions): void {
  const { games, german, json, saves, start } = options;
  const campaign = readCampaign(findCampaign(name));
  if (start) {
    writeText(start, writeCampaignSave({ progress: newProgress(campaign), level: german }));
    console.log(printable([`Open ${start} in H-Hour to play ${campaign.name}.`]));
    return;
  }
  if (saves) mkdirSync(saves, { recursive: true });
  const tally = new CampaignTally(campaign);
  for (let index = 0; index < games; index++) {
    const progress = playOne(campaign, options, index);
    tally.add(progress);
    const story = progress.actions.map((it) => `${actionName(campaign, it)}: ${resultName(campaign, it)}`);
    console.error(printable(games === 1 ? story : [`Campaign ${index + 1} of ${games}. ${progressWords(progress)}`]));
  }
  console.log(json ? printableJson(tally.totals()) : printable(report(campaign, options, tally.totals())));
}
