import type { Campaign } from '../campaign/campaign.ts';
import { campaignIn } from '../campaign/file.ts';
import { isCampaignFile, isCampaignSave } from '../campaign/mark.ts';
import { readCampaignSave } from '../campaign/save.ts';
import { progressWords } from '../campaign/words.ts';
import { LIMITS } from '../scenario/limits.ts';
import { counted } from '../words/terms.ts';
import { beside, readText } from './files.ts';

export function readCampaign(file: string): Campaign {
  return campaignIn(readText(file, LIMITS.saveBytes), file, beside(file));
}

/** What `h-hour check` says of a campaign or its save. Null for any other file. */
export function checkCampaign(file: string, text: string): { summary: string; json: object } | null {
  if (isCampaignSave(text)) {
    const { progress, level } = readCampaignSave(text);
    const { campaign, journal, roster, points } = progress;
    return {
      summary: `a save of the campaign "${campaign.name}". ${progressWords(progress)}`,
      json: { kind: 'campaign-save', name: campaign.name, level, points, roster, journal },
    };
  }
  if (!isCampaignFile(text)) return null;
  const { name, missions, force, document } = campaignIn(text, file, beside(file));
  return {
    summary: `the campaign "${name}": ${counted(missions.length, 'mission')}, for a force of ${counted(force.units.length, 'unit')}`,
    json: { kind: 'campaign', campaign: document },
  };
}
