import { lazy, type ReactElement, Suspense, useEffect, useState } from 'react';
import { useStore } from './kit/store.ts';
import { Toast } from './kit/Toast.tsx';
import { Intake } from './library/Intake.tsx';
import { holdUpdates } from './offline/updates.ts';
import { Elsewhere } from './play/Elsewhere.tsx';
import { PlayScreen } from './play/PlayScreen.tsx';
import { RecoveryScreen } from './recovery/RecoveryScreen.tsx';
import { Safeguard } from './recovery/Safeguard.tsx';
import { Router, RouterContext, type Whereabouts } from './router.ts';
import { RulebookProvider } from './rulebook/RuleLink.tsx';
import { TitleScreen } from './title/TitleScreen.tsx';

const GamesScreen = lazy(async () => ({ default: (await import('./library/GamesScreen.tsx')).GamesScreen }));
const ReviewScreen = lazy(async () => ({ default: (await import('./replay/ReviewScreen.tsx')).ReviewScreen }));

function Screen({ page, game, reviews, isElsewhere, imports }: Whereabouts): ReactElement {
  if (!game) return page === 'games' ? <GamesScreen key={imports} /> : <TitleScreen />;
  const review = reviews.at(-1);
  if (isElsewhere) return <Elsewhere />;
  if (game.session && !review) return <PlayScreen key={game.session.key} session={game.session} />;
  return <ReviewScreen key={game.slot.id} table={game.table} review={review} />;
}

export function App(): ReactElement {
  const [router] = useState(() => new Router());
  const whereabouts = useStore(router);
  const { game, fault } = whereabouts;
  const hasGame = game !== null;
  useEffect(() => (hasGame ? holdUpdates() : undefined), [hasGame]);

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
          <Intake onFiles={(files) => router.take(files)}>
            <Suspense>
              <Screen {...whereabouts} />
            </Suspense>
            <Toast />
          </Intake>
        </RulebookProvider>
      </RouterContext>
    </Safeguard>
  );
}
