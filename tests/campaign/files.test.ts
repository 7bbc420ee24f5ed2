import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { parseCampaign } from '../../src/campaign/campaign.ts';
import { campaignIn } from '../../src/campaign/file.ts';
import { scenarioFor } from '../../src/campaign/muster.ts';
import { presentMission } from '../../src/campaign/progress.ts';
import { readCampaignSave, writeCampaignSave } from '../../src/campaign/save.ts';
import { beside } from '../../src/cli/files.ts';
import { InputError, openGame } from '../../src/index.ts';
import { SMALL, standings } from '../support/campaign.ts';
import { complaintOf } from '../support/complaint.ts';
import { mutatedDocuments } from '../support/mutations.ts';

describe('a campaign file', () => {
  const file = 'campaigns/normandy.yaml';
  const text = readFileSync(file, 'utf8');

  it.each([
    [
      'id: vickers',
      'id: vikers',
      /normandy.yaml, line \d+, force.units\[10\]: .* "vikers" \(did you mean "vickers"\?\)/,
    ],
    ['prices:', 'prises:', /line \d+, prises: unknown field "prises" \(did you mean "prices"/],
    ['/bocage.yaml', '/bokage.yaml', /line \d+, missions\[1\].scenario: .*there is no such file/],
    ['scenarios/bocage.yaml', 'maps/bocage.yaml', /it is a map, not a scenario/],
    ['alias: [dd4]', 'alias: [dd3]', /"dd3" is listed twice/],
    ['alias: [dd4]', 'alias: [dd4, dd1]', /mission 1 has two units/],
    ['least: 8', 'least: 15', /more than the 14/],
    ['- wins: 0', '- wins: 3', /more than the 2 that can be won; .*"wins: 0"/],
    ['date: 7 June 1944', 'attempts: [{ light: night }]', /only a scenario with contacts/],
    ['campaign: h-hour', 'campaign: h-hour\nformat: 2', /reads campaign format 1 only/],
  ])('names the fault when "%s" is "%s"', (right, wrong, message) => {
    expect(() => campaignIn(text.replace(right, wrong), file, beside(file))).toThrow(message);
  });

  it('reads again from its own document', () => {
    const { document } = parseCampaign(SMALL);
    expect(parseCampaign(JSON.parse(JSON.stringify(document))).document).toEqual(document);
  });
});

describe("a campaign's save", () => {
  const text = readFileSync('tests/fixtures/campaign-1.json', 'utf8').trim();
  const json = JSON.parse(text);
  const complaintWith = (changes: object) =>
    complaintOf(() => readCampaignSave(JSON.stringify({ ...json, ...changes })));
  const [began, fought] = json.journal;

  it('of format 1 opens with its roster and its game, and is written again the same', () => {
    const save = readCampaignSave(text);
    const { progress, level, game = '' } = save;
    expect([standings(progress), progress.points, level]).toEqual(['green line line lost line', 2, 'regular']);
    expect([progress.mission, progress.isUnderWay]).toEqual([1, true]);
    expect(openGame(game).position.scenario.name).toBe('Village');
    expect(writeCampaignSave(save)).toBe(text);
  });

  it.each([
    [{ format: 2, more: true }, /^format: .*newer H-Hour/],
    [{ save: 'h-hour' }, /not the save of an H-Hour campaign/],
    [{ level: 'genius' }, /^level: "genius" is not one of/],
    [{ journal: [fought] }, /^journal\[0\]: no mission is under way/],
    [{ journal: [began, fought, fought] }, /^journal\[2\]: no mission is under way/],
    [{ journal: [began, { ...fought, lost: ['sapper'] }] }, /"sapper" had no part/],
    [{ journal: [{ type: 'spent', units: ['rifle1'] }] }, /needs 6 points, with 0 in hand/],
    [{ journal: [began] }, /^game: it is a game of Village, but Woods is under way/],
    [{ game: { ...json.game, steps: [] } }, /^game.steps/],
    [{ campaign: { ...json.campaign, missions: [{ scenario: {} }] } }, /^campaign.missions\[0\].scenario/],
  ])('is refused by name, case %#', (changes, message) => {
    expect(complaintWith(changes)).toMatch(message);
  });

  it('says when it is cut off', () => {
    expect(() => readCampaignSave(text.slice(0, 900))).toThrow(/cut off/);
  });

  it('however damaged, gives a mission that can be played or an InputError', () => {
    const { game: _, ...between } = json;
    const open = (document: unknown): void => {
      try {
        const { progress } = readCampaignSave(JSON.stringify(document));
        if (presentMission(progress)) scenarioFor(progress);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    };
    fc.assert(fc.property(mutatedDocuments(between), open), { seed: 1, numRuns: 200 });
  });
});
