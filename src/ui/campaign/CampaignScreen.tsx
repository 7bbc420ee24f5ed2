import { type ReactElement, useEffect } from 'react';
import { useRouter } from '../router.ts';
import { Campaigns } from './Campaigns.tsx';
import { Headquarters } from './Headquarters.tsx';
import { importCampaign, minding } from './keeping.ts';
import '../library/library.css';
import './campaign.css';

interface CampaignScreenProps {
  /** The id of the one that is open. */
  readonly campaign: string | null;
  /** Saves of campaigns, to keep. The last is opened. */
  readonly handed: readonly File[];
}

export function CampaignScreen({ campaign, handed }: CampaignScreenProps): ReactElement {
  const router = useRouter();
  useEffect(() => {
    void minding(async () => {
      let id: string | undefined;
      for (const file of handed) id = await importCampaign(file);
      if (id) router.openCampaign(id);
    });
  }, [handed, router]);
  return campaign ? <Headquarters key={campaign} id={campaign} /> : <Campaigns />;
}
