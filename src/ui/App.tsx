import { lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import { useStore } from './kit/store.ts';
import { Toast } from './kit/Toast.tsx';
import { Intake } from './library/Intake.tsx';
import { holdUpdates } from './offline/updates.ts';
import { Elsewhere } from './play/Elsewhere.tsx';
import { LocalPlay } from './play/LocalPlay.tsx';
import { RecoveryScreen } from './recovery/RecoveryScreen.tsx';
import { Safeguard } from './recovery/Safeguard.tsx';
import { Router, RouterContext, type Whereabouts } from './router.ts';
import { RulebookProvider } from './rulebook/RuleLink.tsx';
import { TitleScreen } from './title/TitleScreen.tsx';

const GamesScreen = lazy(async () => ({ default: (await import('./library/GamesScreen.tsx')).GamesScreen }));
const LearnScreen = lazy(async () => ({ default: (await import('./learn/LearnScreen.tsx')).LearnScreen }));
const DesignScreen = lazy(async () => ({ default: (await import('./design/DesignScreen.tsx')).DesignScreen }));
const QuickScreen = lazy(async () => ({ default: (await import('./quick/QuickScreen.tsx')).QuickScreen }));
const CampaignScreen = lazy(async () => ({ default: (await import('./campaign/CampaignScreen.tsx')).CampaignScreen }));
const ReviewScreen = lazy(async () => ({ default: (await import('./replay/ReviewScreen.tsx')).ReviewScreen }));
const LocalConsole = lazy(async () => ({ default: (await import('./referee/LocalConsole.tsx')).LocalConsole }));
const GuestScreen = lazy(async () => ({ default: (await import('./night/GuestScreen.tsx')).GuestScreen }));
const LocalProjector = lazy(async () => ({ default: (await import('./projector/LocalProjector.tsx')).LocalProjector }));

function Screen({ page, game, reviews, isElsewhere, imports, handed, lesson, campaign }: Whereabouts): ReactElement {
  if (!game && page === 'learn') return <LearnScreen {...{ handed, lesson }} />;
  if (!game && page === 'design') return <DesignScreen handed={handed} />;
  if (!game && page === 'quick') return <QuickScreen />;
  if (!game && page === 'campaign') return <CampaignScreen {...{ campaign, handed }} />;
  if (!game) return page === 'games' ? <GamesScreen key={imports} /> : <TitleScreen />;
  const [{ table, sitting, session }, review] = [game, reviews.at(-1)];
  if (isElsewhere) return <Elsewhere />;
  if (!sitting || review) return <ReviewScreen key={game.slot.id} {...{ table, review }} />;
  return session ? (
    <LocalPlay key={sitting.key} {...{ session, table }} />
  ) : (
    <LocalConsole key={sitting.key} {...{ table, sitting }} />
  );
}

/** An address can make the page a chair at someone else's game: `#key=` for a host's, `#projector=` for a console's. */
function chairIn(hash: string): ReactElement | null {
  const given = new URLSearchParams(hash.slice(1));
  const [secret, name] = [given.get('key'), given.get('projector')];
  return secret ? <GuestScreen secret={secret} /> : name ? <LocalProjector console={name} /> : null;
}

export function App(): ReactElement {
  const [router] = useState(() => new Router());
  const [chair] = useState(() => chairIn(location.hash));
  const whereabouts = useStore(router);
  const { game, fault } = whereabouts;
  const hasGame = game !== null || chair !== null || ['learn', 'design'].includes(whereabouts.page);
  useEffect(() => (hasGame ? holdUpdates() : undefined), [hasGame]);
  useEffect(() => {
    // Scanning a new code, or following a lesson's or a battle's link, changes only the part of the address after the #.
    const sitAgain = (): unknown =>
      (chair || /^#(key|projector|lesson|quick)=/.test(location.hash)) && location.reload();
    window.addEventListener('hashchange', sitAgain);
    return () => window.removeEventListener('hashchange', sitAgain);
  }, [chair]);

  if (fault !== null) {
    return (
      <RecoveryScreen
        fault={fault}
        table={game?.table}
        onResume={() => router.resume()}
        onLeave={() => router.go('title')}
      />
    );
  }
  return (
    <Safeguard onFault={(message) => router.halt(message)}>
      <RouterContext value={router}>
        <RulebookProvider>
          <Suspense>
            {chair ?? (
              <Intake onFiles={(files) => router.take(files)}>
                <Suspense>
                  <Screen {...whereabouts} />
                </Suspense>
              </Intake>
            )}
          </Suspense>
          <Toast />
        </RulebookProvider>
      </RouterContext>
    </Safeguard>
  );
}
