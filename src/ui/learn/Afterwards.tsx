import type { ReactElement } from 'react';
import { useRouter } from '../router.ts';
import { BEYOND, COURSE, type Entry } from './course.ts';
import { firstGame, invitationTo } from './first-game.ts';

interface AfterwardsProps {
  readonly id: string;
  onOpen(entry: Entry): void;
  onLeave(): void;
}

/** What a finished lesson leads to: the next of the course, a game with its rules, or only the list. */
export function Afterwards({ id, onOpen, onLeave }: AfterwardsProps): ReactElement {
  const router = useRouter();
  const index = COURSE.findIndex((it) => it.id === id);
  const next = index < 0 ? undefined : COURSE[index + 1];
  const game = index < 0 ? BEYOND.find((it) => it.id === id)?.leadsTo : next ? undefined : 'First Wave';
  return (
    <>
      {next && <p>{`Lesson ${index + 2} is next. ${next.document.summary}`}</p>}
      {game && (
        <p>
          {index < 0 ? 'Now try it in a whole battle' : 'That is the course. Now land seven counters'} against the
          computer, with a hint at every phase.
        </p>
      )}
      <div className="buttons">
        <button type="button" onClick={onLeave}>
          All lessons
        </button>
        {next && (
          <button type="button" className="primary" data-first onClick={() => onOpen(next)}>
            Next: {next.document.name}
          </button>
        )}
        {game && (
          <button type="button" className="primary" data-first onClick={() => router.play(firstGame(game))}>
            {invitationTo(game)}
          </button>
        )}
      </div>
    </>
  );
}
