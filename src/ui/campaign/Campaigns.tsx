import { lazy, type ReactElement, Suspense, useContext, useEffect, useMemo, useRef, useState } from 'react';
import type { Level } from '../../ai/levels.ts';
import type { Campaign, Mission } from '../../campaign/campaign.ts';
import { newProgress } from '../../campaign/progress.ts';
import { progressWords } from '../../campaign/words.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import type { Table } from '../../table/table.ts';
import { counted, timeWords } from '../../words/terms.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { Prose } from '../kit/Prose.tsx';
import { Segments } from '../kit/Segments.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { PickFiles } from '../library/Intake.tsx';
import { useRouter } from '../router.ts';
import { freshId } from '../storage/games.ts';
import { keptPapers, type Paper } from '../storage/papers.ts';
import { MapPicture } from '../terrain/MapPicture.tsx';
import { NewGame } from '../title/NewGame.tsx';
import { LEVEL_NAMES } from '../words/levels.ts';
import { CampaignMenu } from './CampaignMenu.tsx';
import { keepCampaign, minding, saveOn } from './keeping.ts';
import { CAMPAIGNS } from './shipped.ts';
import { Track } from './Track.tsx';

const NewNight = lazy(async () => ({ default: (await import('../referee/NewNight.tsx')).NewNight }));

/** The rest are in the lists of scenarios. */
const SINGLES = CAMPAIGNS.flatMap(({ missions }) => missions).filter(({ scenario }) => scenario.modules.contacts);

function lengthOf(missions: readonly Mission[]): string {
  const minutes = missions.reduce((sum, { scenario }) => sum + (scenario.minutes ?? 0), 0);
  return minutes > 0 ? ` · about ${timeWords(minutes)}` : '';
}

function KeptCard({ paper, onDeleted }: { paper: Paper; onDeleted(): void }): ReactElement {
  const router = useRouter();
  const save = useMemo(() => saveOn(paper), [paper]);
  const { id, name, changedAt } = paper;
  const when = new Date(changedAt).toLocaleString('en-GB', { dateStyle: 'medium', timeStyle: 'short' });
  return (
    <li className="campaign-kept" aria-label={`Your campaign: ${name}`}>
      <div>
        <h3>{name}</h3>
        {typeof save === 'string' ? <p className="warning">{save}</p> : <p>{progressWords(save.progress)}</p>}
        <p className="quiet">{when}</p>
      </div>
      {typeof save !== 'string' && (
        <>
          <Track progress={save.progress} />
          <button type="button" className="primary" onClick={() => router.openCampaign(id)}>
            {save.progress.mission < save.progress.campaign.missions.length ? 'Continue' : 'Open'}
          </button>
        </>
      )}
      <CampaignMenu {...{ id, name, onDeleted }} />
    </li>
  );
}

function StartSheet({ campaign, onClose }: { campaign: Campaign; onClose(): void }): ReactElement {
  const router = useRouter();
  const [id] = useState(freshId);
  const [level, setLevel] = useState<Level>('recruit');
  const start = (): Promise<void> =>
    minding(async () => {
      await keepCampaign(id, { progress: newProgress(campaign), level }, null);
      router.openCampaign(id);
    });
  return (
    <Sheet title={campaign.name} onClose={onClose}>
      <Prose text={campaign.story ?? ''} />
      <Segments legend="The computer" value={level} labels={LEVEL_NAMES} onChange={setLevel} />
      <button type="button" className="primary" data-first onClick={start}>
        Take command
      </button>
    </Sheet>
  );
}

/** Painted once it has come into view, since every map waits its turn behind those asked for earlier. */
function Cover({ scenario, width }: { scenario: Scenario; width: number }): ReactElement {
  const frame = useRef<HTMLDivElement>(null);
  const [isSeen, setSeen] = useState(false);
  useEffect(() => {
    const watch = new IntersectionObserver((entries) => entries.some((it) => it.isIntersecting) && setSeen(true));
    if (frame.current) watch.observe(frame.current);
    return () => watch.disconnect();
  }, []);
  return (
    <div ref={frame} className="campaign-cover">
      {isSeen && <MapPicture board={scenario.board} width={width} />}
    </div>
  );
}

/** The campaigns kept in this browser, those to begin, and their missions one by one. */
export function Campaigns(): ReactElement {
  const [router, pickFiles] = [useRouter(), useContext(PickFiles)];
  const [papers, setPapers] = useState<Paper[]>();
  const [starting, setStarting] = useState<Campaign | null>(null);
  const [single, setSingle] = useState<{ scenario: Scenario; isRefereed: boolean } | null>(null);
  const [read] = useState(() => (): void => void keptPapers('campaign').then(setPapers, () => setPapers([])));
  useEffect(() => {
    read();
    window.addEventListener('focus', read);
    return () => window.removeEventListener('focus', read);
  }, [read]);

  if (single) {
    const choosing = { only: single.scenario, onBegin: (it: Table) => router.play(it), onBack: () => setSingle(null) };
    return (
      <div className="title">
        <Suspense>{single.isRefereed ? <NewNight {...choosing} /> : <NewGame solo {...choosing} />}</Suspense>
      </div>
    );
  }
  return (
    <main className="library campaigns">
      <header>
        <IconButton icon="back" label="Back" onClick={() => router.go('title')} />
        <h1>Campaigns and missions</h1>
        <p>One force carries its losses and its experience from each battle to the next.</p>
        <button type="button" onClick={pickFiles}>
          Open a save
        </button>
      </header>
      {papers && (
        <>
          {papers.length > 0 && <h2>Your campaigns</h2>}
          {papers.length > 0 && (
            <ul className="campaigns-kept">
              {papers.map((paper) => (
                <KeptCard key={paper.id} paper={paper} onDeleted={read} />
              ))}
            </ul>
          )}
          <h2>Begin a campaign</h2>
          <ul className="campaigns-new">
            {CAMPAIGNS.map((campaign) => {
              const { name, summary, missions } = campaign;
              return (
                <li key={name} className="game campaign-card" aria-label={name}>
                  <Cover scenario={(missions[0] as Mission).scenario} width={620} />
                  <h3>{name}</h3>
                  <p className="quiet">{counted(missions.length, 'mission') + lengthOf(missions)}</p>
                  <p className="campaign-summary">{summary}</p>
                  <div className="buttons">
                    <button type="button" className="deed" onClick={() => setStarting(campaign)}>
                      Begin {name}
                    </button>
                  </div>
                </li>
              );
            })}
          </ul>
          <h2>Single missions</h2>
          <ul>
            {SINGLES.map((mission) => {
              const { scenario, date } = mission;
              return (
                <li key={scenario.name} className="game campaign-card" aria-label={scenario.name}>
                  <Cover scenario={scenario} width={380} />
                  <h3>{scenario.name}</h3>
                  <p className="quiet">{(date ?? counted(scenario.turns, 'turn')) + lengthOf([mission])}</p>
                  <p className="campaign-summary">{scenario.summary}</p>
                  <div className="buttons">
                    <button type="button" className="deed" onClick={() => setSingle({ scenario, isRefereed: false })}>
                      Play solo
                    </button>
                    <button type="button" onClick={() => setSingle({ scenario, isRefereed: true })}>
                      Referee
                    </button>
                  </div>
                </li>
              );
            })}
          </ul>
        </>
      )}
      {starting && <StartSheet campaign={starting} onClose={() => setStarting(null)} />}
    </main>
  );
}
