import type { ReactElement } from 'react';
import type { Board } from '../../scenario/board.ts';
import { SIDES } from '../../scenario/vocabulary.ts';
import { figure } from '../../words/terms.ts';
import type { AfterAction } from '../after-action.ts';
import { HEADINGS, tallyName, turnsHeading, turnWord } from '../words.ts';
import { LossTables } from './LossTables.tsx';
import { LuckTables } from './LuckTables.tsx';
import { ScoreChart } from './ScoreChart.tsx';
import { ScoreTable } from './ScoreTable.tsx';
import { TallyChart } from './TallyChart.tsx';
import { TurnMaps } from './TurnMaps.tsx';
import { WaveTables } from './WaveTables.tsx';

interface ReportProps {
  readonly report: AfterAction;
  readonly board: Board;
  /** The address of a picture of the terrain that covers the grid's `boundsOf`. Without one, the terrain is flat. */
  readonly mapImage?: string;
}

function Facts({ report }: { report: AfterAction }): ReactElement {
  const { turns, lastTurn, sides, losses, quick } = report;
  const { turn = 0, score, objectives = [] } = turns.at(-1) ?? {};
  const held = objectives.filter(({ holder }) => holder === 'allied');
  const facts = [
    ...(quick ? [] : [['Score', figure(score?.total ?? 0)]]),
    ...SIDES.flatMap((side) =>
      score?.tally ? [[`${sides[side]} ${tallyName(report)}`, String(score.tally[side])]] : [],
    ),
    [turnWord(report), `${turn} of ${lastTurn}`],
    ...(objectives.length > 0 ? [[`${sides.allied} objectives`, `${held.length} of ${objectives.length}`]] : []),
    ...SIDES.map((side) => [`${sides[side]} units lost`, String(losses[side].total)]),
  ];
  return (
    <dl className="report-facts">
      {facts.map(([label, value]) => (
        <div key={label}>
          <dt>{label}</dt>
          <dd>{value}</dd>
        </div>
      ))}
    </dl>
  );
}

/** Whoever shows it supplies `report.css`. It holds no state, so it renders the same without a browser. */
export function Report({ report, board, mapImage }: ReportProps): ReactElement {
  return (
    <article className="report">
      <header>
        <p className="report-kicker">After-action report</p>
        <h1>{report.scenario}</h1>
        <p className="report-headline">{report.headline}</p>
        <Facts report={report} />
      </header>
      <section className="report-whole">
        <h2>{HEADINGS.score}</h2>
        {report.quick ? <TallyChart report={report} /> : <ScoreChart report={report} />}
        <ScoreTable report={report} />
      </section>
      <section className="report-whole">
        <h2>{HEADINGS.losses}</h2>
        <LossTables report={report} />
      </section>
      <section>
        <h2>{turnsHeading(report)}</h2>
        <TurnMaps report={report} board={board} mapImage={mapImage} />
      </section>
      {board.shoreline.length > 0 && (
        <section>
          <h2>{HEADINGS.waves}</h2>
          <WaveTables report={report} />
        </section>
      )}
      <section className="report-whole">
        <h2>{HEADINGS.luck}</h2>
        <LuckTables report={report} />
      </section>
      {report.overrides.length > 0 && (
        <section>
          <h2>{HEADINGS.overrides}</h2>
          {[...report.overrides.entries()].map(([number, { turn, text }]) => (
            <p key={number}>{`${turnWord(report)} ${turn}: ${text}`}</p>
          ))}
        </section>
      )}
    </article>
  );
}
