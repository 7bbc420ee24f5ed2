import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, vi } from 'vitest';
import { verdictOf } from '../../src/campaign/progress.ts';
import { strengthOf } from '../../src/campaign/roster.ts';
import { readCampaignSave } from '../../src/campaign/save.ts';
import { campaignCommand } from '../../src/cli/campaign-command.ts';
import { checkCommand } from '../../src/cli/check-command.ts';
import { openGame } from '../../src/index.ts';
import { folder, hHour, written } from '../cli/command.ts';
import { SMALL } from '../support/campaign.ts';

it('the computer plays the whole Bulge campaign to a verdict, spending its points', { timeout: 120_000 }, async () => {
  const saves = join(folder, 'saves');
  const { status, stdout } = await hHour('campaign', 'bulge', '--json', '--saves', saves);
  const read = (name: string) => readFileSync(join(saves, name), 'utf8');
  const { progress } = readCampaignSave(read('campaign-1.json'));
  expect(status).toBe(0);
  expect(JSON.parse(stdout).verdicts).toContainEqual({ name: verdictOf(progress)?.name, count: 1 });
  expect(progress.journal.some(({ type }) => type === 'spent')).toBe(true);
  expect(readdirSync(saves)).toHaveLength(progress.actions.length + 1);

  const last = progress.actions.find(({ mission }) => mission === 6);
  const { scenario, state } = openGame(read('campaign-1-mission-7-attempt-1.json')).position;
  const company = scenario.counters.filter(
    ({ side, formation }) => side === 'allied' && formation && formation !== 'attached',
  );
  expect([company.length, state.result]).toEqual([strengthOf(last?.force ?? []), last?.result]);
});

it('a campaign of your own can be started for the app, and both files checked', () => {
  const [file, start] = [written('small.json', JSON.stringify(SMALL)), join(folder, 'start.json')];
  const log = vi.spyOn(console, 'log').mockImplementation(() => {});
  campaignCommand(file, { start, games: 1, seed: 1, allied: 'recruit', german: 'veteran' });
  expect(readCampaignSave(readFileSync(start, 'utf8'))).toMatchObject({ level: 'veteran', progress: { journal: [] } });
  for (const it of [file, start]) checkCommand(it, {});
  expect(log.mock.calls.flat()).toEqual([
    `Open ${start} in H-Hour to play Small.`,
    `${file} is the campaign "Small": 2 missions, for a force of 5 units.`,
    `${start} is a save of the campaign "Small". Mission 1 of 2: Woods.`,
  ]);
});
