import { type Campaign, parseCampaign } from '../../campaign/campaign.ts';

const documents = import.meta.glob('../../../campaigns/*.yaml', { eager: true, import: 'default' });

/** The shortest first. */
export const CAMPAIGNS: readonly Campaign[] = Object.values(documents)
  .map(parseCampaign)
  .sort((a, b) => a.missions.length - b.missions.length);
