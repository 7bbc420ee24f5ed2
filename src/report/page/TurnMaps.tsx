import type { ReactElement } from 'react';
import type { Board } from '../../scenario/board.ts';
import { MARKER_KINDS, SIDES } from '../../scenario/vocabulary.ts';
import { MARKER_WORDS } from '../../words/terms.ts';
import type { AfterAction } from '../after-action.ts';
import { SITE_WORDS, sitesShown, turnSummary, turnTitle } from '../words.ts';
import { Ground } from './Ground.tsx';
import { GapSign, LossSign, MARKER_SIGNS, MarkerSign, MoveSign, ObjectiveSign, SiteSign, StackSign } from './signs.tsx';
import { TurnMap } from './TurnMap.tsx';

/** A map with more hexes across than this has a row to itself. */
const NARROW = 14;

function Key({ report, board }: { report: AfterAction; board: Board }): ReactElement {
  const { sides, turns, quick } = report;
  const shown = MARKER_KINDS.filter(
    (kind) => kind in MARKER_SIGNS && turns.some(({ markers }) => markers.some((marker) => marker.kind === kind)),
  );
  const entries = [
    ...SIDES.flatMap((side) => [
      { label: `${sides[side]} units`, sign: <StackSign side={side} count={2} /> },
      { label: `${sides[side]} loss`, sign: <LossSign side={side} /> },
      { label: `${sides[side]} move`, sign: <MoveSign side={side} line="M-9 0H9" /> },
      ...(quick ? [] : [{ label: `${sides[side]}-held objective`, sign: <ObjectiveSign holder={side} /> }]),
    ]),
    ...(board.shoreline.length > 0 ? [{ label: 'Boats', sign: <StackSign side="allied" afloat count={2} /> }] : []),
    ...(turns.some(({ gaps }) => gaps.length > 0) ? [{ label: 'Gap in hedge or wire', sign: <GapSign /> }] : []),
    ...sitesShown(report).map((kind) => ({ label: SITE_WORDS[kind], sign: <SiteSign kind={kind} /> })),
    ...shown.map((kind) => ({ label: MARKER_WORDS[kind].name, sign: <MarkerSign kind={kind} /> })),
  ];
  return (
    <ul className="report-key" aria-label="Key to the maps">
      {entries.map(({ label, sign }) => (
        <li key={label}>
          <svg viewBox="-11 -11 22 22" aria-hidden="true">
            {sign}
          </svg>
          {label}
        </li>
      ))}
    </ul>
  );
}

export function TurnMaps({
  report,
  board,
  mapImage,
}: {
  report: AfterAction;
  board: Board;
  mapImage?: string;
}): ReactElement {
  return (
    <>
      <Ground board={board} mapImage={mapImage} />
      <Key report={report} board={board} />
      <div className={board.grid.columns > NARROW ? 'report-turns wide' : 'report-turns narrow'}>
        {report.turns.map((turn) => (
          <figure key={turn.turn}>
            <TurnMap turn={turn} board={board} label={`Map: ${turnTitle(turn, report)}`} />
            <figcaption>
              <h3>{turnTitle(turn, report)}</h3>
              <p className="report-note">{turnSummary(turn, report)}</p>
              {turn.moments.length > 0 && <p className="report-story">{turn.moments.join(' ')}</p>}
            </figcaption>
          </figure>
        ))}
      </div>
    </>
  );
}
