import { lazy, type ReactElement, useState } from 'react';
import type { Viewer } from '../../game/knowledge.ts';
import type { Table } from '../../table/table.ts';
import { type Review, useRouter } from '../router.ts';
import { viewerAt } from '../session/seating.ts';
import { CatchUp } from './CatchUp.tsx';
import { FullReplay } from './FullReplay.tsx';

const ReportScreen = lazy(async () => ({ default: (await import('../report/ReportScreen.tsx')).ReportScreen }));

/** Looking back on a game as it stood when this opened. With no review named, it shows a file's new turn. */
export function ReviewScreen({ table, review }: { table: Table; review: Review | undefined }): ReactElement {
  const router = useRouter();
  const [game] = useState(table.game);
  const { settings } = table;
  const viewer: Viewer = game.position.state.result || settings.night ? 'referee' : viewerAt(settings);
  const title = router.slot?.name ?? '';
  if (review === 'report') return <ReportScreen {...{ game, viewer, title }} onBack={() => router.back()} />;
  if (!review && settings.post) return <CatchUp {...{ game, title }} post={settings.post} />;
  return <FullReplay {...{ game, settings, title }} own={viewer} />;
}
