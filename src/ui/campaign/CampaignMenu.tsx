import { type ReactElement, useState } from 'react';
import { Menu } from '../kit/Menu.tsx';
import { Question } from '../kit/Question.tsx';
import { deletePaper } from '../storage/papers.ts';
import { downloadCampaign, minding } from './keeping.ts';

interface CampaignMenuProps {
  readonly id: string;
  readonly name: string;
  onDeleted(): void;
}

export function CampaignMenu({ id, name, onDeleted }: CampaignMenuProps): ReactElement {
  const [isAsking, setAsking] = useState(false);
  const items = {
    'Download the campaign': () => minding(() => downloadCampaign(id)),
    'Delete the campaign': () => setAsking(true),
  };
  const remove = (): Promise<void> => minding(() => deletePaper(id, 'campaign').then(onDeleted));
  return (
    <>
      <Menu icon="more" label={`More for ${name}`} items={items} />
      {isAsking && (
        <Question title={`Delete "${name}"?`} yes="Delete it" usual="no" onYes={remove} onNo={() => setAsking(false)}>
          Its roster and its story go for good, unless you have downloaded it. Its battles stay in Your games.
        </Question>
      )}
    </>
  );
}
