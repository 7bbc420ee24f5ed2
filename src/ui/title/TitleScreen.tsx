import { lazy, type ReactElement, Suspense, useContext, useEffect, useState } from 'react';
import type { Table } from '../../table/table.ts';
import { PickFiles } from '../library/Intake.tsx';
import { UpdateOffer } from '../offline/UpdateOffer.tsx';
import { useRouter } from '../router.ts';
import { OpenRulebook } from '../rulebook/RuleLink.tsx';
import { type KeptGame, keptGames } from '../storage/games.ts';
import { MapPicture } from '../terrain/MapPicture.tsx';
import { listingNamed } from './catalogue.ts';
import { NewGame } from './NewGame.tsx';
import './title.css';

const NewNight = lazy(async () => ({ default: (await import('../referee/NewNight.tsx')).NewNight }));

export function TitleScreen(): ReactElement {
  const router = useRouter();
  const [company, setCompany] = useState<'solo' | 'two' | 'referee' | null>(null);
  const [games, setGames] = useState<KeptGame[]>();
  const [width] = useState(() => Math.max(window.innerWidth, window.innerHeight * 1.7));
  const [isBlocked, setBlocked] = useState(false);
  const [openRulebook, pickFiles] = [useContext(OpenRulebook), useContext(PickFiles)];

  useEffect(() => {
    keptGames().then(setGames, () => {
      setGames([]);
      setBlocked(true);
    });
  }, []);

  const latest = games?.find(({ finished }) => !finished);
  const choosing = { onBegin: (table: Table): void => router.play(table), onBack: (): void => setCompany(null) };
  return (
    <div className="title">
      <MapPicture board={listingNamed('Gold Beach').board} width={width} className="title-map" />
      {company === 'referee' && (
        <Suspense>
          <NewNight {...choosing} />
        </Suspense>
      )}
      {company && company !== 'referee' && <NewGame solo={company === 'solo'} {...choosing} />}
      {!company && games && (
        <main className="title-page">
          <p className="title-date">Gold Beach · 6 June 1944</p>
          <h1>H-Hour</h1>
          <p className="title-line">
            Boats drift, tanks sink, the Funnies open the beach, and the Germans shoot at whatever moves.
          </p>
          {latest && (
            <button type="button" className="primary" onClick={() => router.open(latest.id)}>
              Continue <small>{`${latest.name}. ${latest.progress}`}</small>
            </button>
          )}
          <button type="button" className={latest ? 'grand' : 'primary'} onClick={() => setCompany('solo')}>
            Play solo <small>Either side, against the computer</small>
          </button>
          <button type="button" className="grand" onClick={() => router.go('learn')}>
            Learn <small>Short lessons, alone or with a class</small>
          </button>
          <div className="title-pair">
            <button type="button" className="grand" onClick={() => setCompany('two')}>
              Two players <small>Here, or by file</small>
            </button>
            <button type="button" className="grand" onClick={() => setCompany('referee')}>
              Referee a game <small>With a projector</small>
            </button>
          </div>
          {isBlocked && (
            <p className="refusal title-complaint" role="alert">
              This browser is not letting H-Hour keep games. Download your save from the menu before you leave.
            </p>
          )}
          <div className="title-links">
            <button type="button" onClick={() => router.go('quick')}>
              Quick battle
            </button>
            <button type="button" onClick={() => router.go('campaign')}>
              Campaigns and missions
            </button>
            {games.length > 0 && (
              <button type="button" onClick={() => router.go('games')}>
                Your games ({games.length})
              </button>
            )}
            <button type="button" onClick={pickFiles}>
              Open a save
            </button>
            <button type="button" onClick={() => router.go('design')}>
              Design a scenario
            </button>
            <button type="button" onClick={() => openRulebook('')}>
              Rulebook
            </button>
          </div>
          <UpdateOffer />
          <p className="title-credit">
            After Panzer Leader and a Normandy landing variant of it. Not affiliated with their makers.
          </p>
        </main>
      )}
    </div>
  );
}
