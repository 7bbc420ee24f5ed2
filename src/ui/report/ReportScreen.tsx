import '../../report/page/report.css';
import './report-screen.css';
import { type ReactElement, useEffect, useMemo, useRef } from 'react';
import type { Game } from '../../game/game.ts';
import type { Viewer } from '../../game/knowledge.ts';
import { afterAction } from '../../report/after-action.ts';
import { Report } from '../../report/page/Report.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { useMapImage } from '../terrain/picture.ts';

interface ReportScreenProps {
  readonly game: Game;
  readonly viewer: Viewer;
  readonly title: string;
  onBack(): void;
}

/** Wider than a map is shown, so that it prints sharply. */
const MAP_WIDTH = 1400;

export function ReportScreen({ game, viewer, title, onBack }: ReportScreenProps): ReactElement {
  const { scenario } = game.position;
  const report = useMemo(() => afterAction(game, viewer), [game, viewer]);
  const mapImage = useMapImage(scenario, MAP_WIDTH);
  const main = useRef<HTMLElement>(null);
  useEffect(() => main.current?.focus(), []);
  return (
    <div className="report-screen">
      <header>
        <IconButton icon="back" label="Back" onClick={onBack} />
        <p>{title}</p>
        <button type="button" onClick={() => window.print()}>
          Print
        </button>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it */}
      <main ref={main} className="report-desk" aria-label="After-action report" tabIndex={0}>
        <Report report={report} board={scenario.board} mapImage={mapImage} />
      </main>
    </div>
  );
}
