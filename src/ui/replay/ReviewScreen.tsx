import { lazy, type ReactElement, useLayoutEffect, useState } from 'react';
import type { Viewer } from '../../game/knowledge.ts';
import type { Place, Replay } from '../../game/replay.ts';
import type { Table } from '../../table/table.ts';
import { type Review, useRouter } from '../router.ts';
import { viewerAt } from '../session/seating.ts';
import { prefer } from '../storage/preferences.ts';
import { CatchUp } from './CatchUp.tsx';
import { FullReplay } from './FullReplay.tsx';

const ReportScreen = lazy(async () => ({ default: (await import('../report/ReportScreen.tsx')).ReportScreen }));

/** A die that the game has gone on from is itself the step before the present. */
function stepBefore(replay: Replay, isDieOnShow: boolean): Place {
  const isPastDie = replay.dieAt(replay.last) !== null && !isDieOnShow;
  const index = isPastDie ? replay.last : Math.max(replay.last - 1, 0);
  return { length: replay.frame(index).history.length, isPoised: replay.isBetweenDice(index) };
}

/** Looking back on a game as it stood when this opened. With no review named, it shows a file's new turn. */
export function ReviewScreen({ table, review }: { table: Table; review: Review | undefined }): ReactElement {
  const router = useRouter();
  const [game] = useState(table.game);
  const { settings } = table;
  const viewer: Viewer = game.position.state.result || settings.night ? 'referee' : viewerAt(settings);
  const title = router.slot?.name ?? '';
  const isDieOnShow = router.snapshot().game?.session?.snapshot().stop?.roll?.die != null;
  const lookBack = review === 'steps' ? (replay: Replay): Place => stepBefore(replay, isDieOnShow) : undefined;
  useLayoutEffect(() => {
    if (review === 'steps') prefer({ replayPage: 'explanation' });
  }, [review]);
  if (review === 'report') return <ReportScreen {...{ game, viewer, title }} onBack={() => router.back()} />;
  if (!review && settings.post) return <CatchUp {...{ game, title }} post={settings.post} />;
  return <FullReplay {...{ game, settings, title, lookBack }} own={viewer} />;
}
