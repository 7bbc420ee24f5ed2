import type { Campaign } from '../campaign/campaign.ts';
import { campaignIn } from '../campaign/file.ts';
import { LIMITS } from '../scenario/limits.ts';
import { beside, readText } from './files.ts';

export function readCampaign(file: string): Campaign {
  return campaignIn(readText(file, LIMITS.saveBytes), file, beside(file));
}
