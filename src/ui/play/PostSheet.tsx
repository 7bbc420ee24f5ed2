import { type ReactElement, useState } from 'react';
import { enemyOf, SIDES, type Side, sideOf } from '../../scenario/vocabulary.ts';
import { postFrom } from '../../table/post.ts';
import { Question } from '../kit/Question.tsx';
import { Segments } from '../kit/Segments.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { useRouter } from '../router.ts';
import { POSTAL_STANDING_ORDER } from '../session/seating.ts';
import { FILE_SECRETS } from '../words/post.ts';
import { usePlay } from './play.ts';

/** Moves a game for two from one screen to the post, or back. */
export function PostSheet({ onClose }: { onClose(): void }): ReactElement {
  const router = useRouter();
  const { settings, position } = usePlay().snapshot;
  const [side, setSide] = useState<Side>(enemyOf(sideOf(position.state.phase)));
  if (settings.post) {
    const meet = (): Promise<void> => router.resume((table) => table.playBy(undefined));
    return (
      <Question title="Play on at one screen?" yes="We are both here" usual="no" onYes={meet} onNo={onClose}>
        This screen will take both sides' orders, and show either side's secrets when asked.
      </Question>
    );
  }
  const part = (): Promise<void> =>
    router.resume((table) => {
      table.playBy(postFrom(table.game, side));
      const asking = SIDES.filter((it) => settings.seats[it].standing.mode.startsWith('ask'));
      for (const it of asking) table.setStandingOrder(it, POSTAL_STANDING_ORDER);
    });
  return (
    <Sheet title="Play on by file" onClose={onClose}>
      <p>
        When the decision passes to your opponent you send them a file, and they see your turn replayed before taking
        theirs. A standing order to ask about opportunity fire becomes one to fire at 1-1 or better.
      </p>
      <p className="warning">{FILE_SECRETS}</p>
      <Segments legend="The side that stays here" value={side} labels={position.scenario.sides} onChange={setSide} />
      <button type="button" className="primary" onClick={part}>
        Play on by file
      </button>
    </Sheet>
  );
}
