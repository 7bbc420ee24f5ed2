import type { ReactElement } from 'react';

export function CampaignScreen(): ReactElement {
  return <main />;
}
