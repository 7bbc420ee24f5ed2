import { lazy, type ReactElement, Suspense, useState } from 'react';
import { useRouter } from '../router.ts';
import { prefer } from '../storage/preferences.ts';
import { OddsExplorer } from '../what-if/lazy.ts';
import { FIRST_WAVE } from './first-game.ts';

const AnyLanding = lazy(async () => ({ default: (await import('../what-if/AnyLanding.tsx')).AnyLanding }));

/** What a teacher can show without a game of their own. */
export function Toolbox(): ReactElement {
  const router = useRouter();
  const [tool, setTool] = useState<'landing' | 'odds' | null>(null);
  const onClose = (): void => setTool(null);
  const stepThrough = async (): Promise<void> => {
    const { demonstration } = await import('./demonstration.ts');
    prefer({ replayPage: 'explanation' });
    router.show(demonstration());
  };
  return (
    <section aria-labelledby="toolbox">
      <h2 id="toolbox">Look closer</h2>
      <button type="button" onClick={stepThrough}>
        Step through a battle
      </button>
      <button type="button" onClick={() => setTool('landing')}>
        Land a wave 1,000 times
      </button>
      <button type="button" onClick={() => setTool('odds')}>
        Odds explorer
      </button>
      <Suspense>
        {tool === 'landing' && <AnyLanding onClose={onClose} />}
        {tool === 'odds' && <OddsExplorer {...FIRST_WAVE} onClose={onClose} />}
      </Suspense>
    </section>
  );
}
