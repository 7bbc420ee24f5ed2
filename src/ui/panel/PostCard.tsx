import { type ReactElement, useContext } from 'react';
import { enemyOf } from '../../scenario/vocabulary.ts';
import { PickFiles } from '../library/Intake.tsx';
import { usePlay } from '../play/play.ts';
import { FILE_SECRETS } from '../words/post.ts';

/** In a game by file, once there is nothing more to do at this screen. */
export function PostCard({ onDownload }: { onDownload(): void }): ReactElement | null {
  const { snapshot } = usePlay();
  const { awaited, isOver, settings, position } = snapshot;
  const pickFiles = useContext(PickFiles);
  if (!settings.post || !(awaited || isOver)) return null;
  const opponent = `the ${position.scenario.sides[enemyOf(settings.post.here)]} player`;
  return (
    <section className="card post" aria-label="Play by file">
      {awaited ? (
        <>
          <p>Download the file and send it to {opponent}, who will see your turn replayed before taking theirs.</p>
          <p className="warning">{FILE_SECRETS}</p>
          <p>When their file comes back, open it here or drop it on this window.</p>
          <button type="button" onClick={pickFiles}>
            Open their reply
          </button>
        </>
      ) : (
        <>
          <p>If {opponent} has not seen how it ended, send them the last file.</p>
          <button type="button" onClick={onDownload}>
            Download the last file
          </button>
        </>
      )}
    </section>
  );
}
