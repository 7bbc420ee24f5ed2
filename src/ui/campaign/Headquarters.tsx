import { type ReactElement, useEffect, useState } from 'react';
import { canUndo, type Progress, verdictOf } from '../../campaign/progress.ts';
import { actionName, winsWords } from '../../campaign/words.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { Prose } from '../kit/Prose.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { useStore } from '../kit/store.ts';
import { useRouter } from '../router.ts';
import { CampaignMenu } from './CampaignMenu.tsx';
import { ForceRoster } from './ForceRoster.tsx';
import { Ledger } from './ledger.ts';
import { NextMission } from './NextMission.tsx';
import { Debriefing, Story } from './Story.tsx';
import { Track } from './Track.tsx';

function Ending({ progress, ledger }: { progress: Progress; ledger: Ledger }): ReactElement {
  const verdict = verdictOf(progress);
  return (
    <section className="campaign-leaf campaign-ending" aria-label="The verdict">
      <p className="label">The campaign is over · {winsWords(progress)}</p>
      <h2>{verdict?.name}</h2>
      <Prose text={verdict?.story ?? ''} />
      {canUndo(progress) && (
        <button type="button" onClick={() => ledger.undo()}>
          Make another attempt after all
        </button>
      )}
    </section>
  );
}

/** One campaign between its missions. */
export function Headquarters({ id }: { id: string }): ReactElement | null {
  const router = useRouter();
  const [ledger] = useState(() => new Ledger(id, router));
  const { save, game, news } = useStore(ledger);
  useEffect(() => {
    window.scrollTo(0, 0);
    ledger.refresh();
    window.addEventListener('focus', ledger.refresh);
    return () => window.removeEventListener('focus', ledger.refresh);
  }, [ledger]);
  if (!save) return null;

  const { progress, level } = save;
  const { campaign } = progress;
  const [isOver, leave] = [verdictOf(progress) !== undefined, (): void => router.openCampaign(null)];
  return (
    <main className="library campaign">
      <header className="campaign-bar">
        <IconButton icon="back" label="Back" onClick={leave} />
        <h1>{campaign.name}</h1>
        <Track progress={progress} />
        <CampaignMenu id={id} name={campaign.name} onDeleted={leave} />
      </header>
      {isOver ? <Ending {...{ progress, ledger }} /> : <NextMission {...{ progress, level, game, ledger }} />}
      <ForceRoster {...{ progress, ledger }} />
      <Story {...{ id, progress }} />
      {news && (
        <Sheet title={actionName(campaign, news)} className="campaign-news" onClose={ledger.acknowledge}>
          <Debriefing progress={progress} action={news} />
          <button type="button" className="primary" data-first onClick={ledger.acknowledge}>
            {isOver ? 'Hear the verdict' : 'See to the roster'}
          </button>
        </Sheet>
      )}
    </main>
  );
}
