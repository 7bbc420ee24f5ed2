import { type ReactElement, useMemo, useState } from 'react';
import type { Game } from '../../game/game.ts';
import { Replay } from '../../game/replay.ts';
import { enemyOf, type Side } from '../../scenario/vocabulary.ts';
import type { Post } from '../../table/settings.ts';
import type { Doubt } from '../library/importing.ts';
import { useRouter } from '../router.ts';
import { FILE_SECRETS } from '../words/post.ts';
import { usePlayback } from './playback.ts';
import { ReplayLayout } from './ReplayLayout.tsx';
import '../recovery/recovery.css';

const DOUBTS: Record<Doubt['kind'], string> = {
  sent: 'This is a file that you sent, and not the reply to it.',
  unknown: 'It is the reply to none of the games in this browser, so it will be kept as another.',
  diverged: 'Its earlier play differs from your game here, so it will be kept beside yours.',
};

interface CatchUpProps {
  readonly game: Game;
  readonly post: Post;
  readonly title: string;
}

interface NewsProps {
  readonly replay: Replay;
  readonly from: number;
  readonly title: string;
  readonly goOn: string;
  onDone(): void;
}

function News({ replay, from, title, goOn, onDone }: NewsProps): ReactElement {
  const playback = usePlayback(replay, from, true);
  const hasEnded = playback.index === replay.last;
  return (
    <ReplayLayout {...{ title, playback }} keepsSuspense>
      <button type="button" className={hasEnded ? 'primary' : 'tall'} onClick={onDone}>
        {hasEnded ? goOn : 'Skip the replay'}
      </button>
    </ReplayLayout>
  );
}

/** A file has come. It says whom it is for before it shows anything, and then replays what that side has missed. */
export function CatchUp({ game, post, title }: CatchUpProps): ReactElement {
  const router = useRouter();
  const [isWatching, setWatching] = useState(false);
  const { here, seen } = post;
  const doubt = router.snapshot().game?.doubt;
  const replay = useMemo(() => new Replay(game, here), [game, here]);
  const { scenario, state } = game.position;
  const [you, they] = [scenario.sides[here], scenario.sides[enemyOf(here)]];
  const goOn = state.result ? 'See the result' : 'Take my turn';
  const done = (): Promise<void> => router.resume((table) => table.catchUp());
  const sitAs = (side: Side): Promise<void> => router.resume((table) => table.playBy({ ...post, here: side }));
  const watch = async (): Promise<void> => {
    await router.accept();
    setWatching(true);
  };
  if (isWatching) return <News {...{ replay, title, goOn }} from={seen[here]} onDone={done} />;

  const hasNews = replay.frameAfter(seen[here]) < replay.last;
  const choices: Record<string, () => unknown> =
    doubt?.kind === 'sent'
      ? { 'Back to my game': () => router.open(doubt.from), [`I am the ${you} player`]: watch }
      : {
          [hasNews ? `Watch the ${they} turn` : goOn]: hasNews ? watch : done,
          [`I am the ${they} player`]: () => sitAs(enemyOf(here)),
          'Not now': () => router.back(),
        };
  return (
    <main className="recovery">
      <h1>
        {title}: for the {you} player
      </h1>
      {doubt && <p className="warning">{DOUBTS[doubt.kind]}</p>}
      <p>{FILE_SECRETS}</p>
      <div className="buttons">
        {Object.entries(choices).map(([label, run], index) => (
          <button key={label} type="button" className={index === 0 ? 'primary' : undefined} onClick={run}>
            {label}
          </button>
        ))}
      </div>
    </main>
  );
}
