import type { ReactElement } from 'react';
import { useRouter } from '../router.ts';
import '../recovery/recovery.css';

/** Takes the place of a game that another tab has opened. */
export function Elsewhere(): ReactElement {
  const router = useRouter();
  const { id = '', name } = router.slot ?? {};
  return (
    <main className="recovery">
      <h1>{name} is open in another tab</h1>
      <p role="alert">A game is played in one tab at a time, so that neither overwrites the other. Nothing is lost.</p>
      <div className="buttons">
        <button type="button" className="primary" onClick={() => router.open(id)}>
          Play it here instead
        </button>
        <button type="button" onClick={() => router.go('title')}>
          Leave for the first screen
        </button>
      </div>
    </main>
  );
}
