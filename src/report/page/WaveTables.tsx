import type { ReactElement } from 'react';
import type { AfterAction } from '../after-action.ts';
import { ARRIVALS, type Wave } from '../waves.ts';
import { arrivalText, fateText, NO_WAVES, waveSummary, waveTitle } from '../words.ts';

function WaveTable({ wave, report }: { wave: Wave; report: AfterAction }): ReactElement {
  return (
    <div className="report-wave report-whole">
      <h3>{waveTitle(wave, report)}</h3>
      <p className="report-story">{waveSummary(wave)}</p>
      <table>
        <thead>
          <tr>
            <th scope="col">Unit</th>
            <th scope="col">Landing</th>
            <th scope="col">{report.result ? 'At the end' : 'Now'}</th>
          </tr>
        </thead>
        <tbody>
          {ARRIVALS.flatMap((kind) => wave.boats.filter(({ arrival }) => arrival === kind)).flatMap((boat) =>
            boat.units.map((fate, place) => (
              <tr key={fate.unit} className={place === 0 ? undefined : 'report-passenger'}>
                <th scope="row">{fate.name}</th>
                <td>
                  {place === 0 && <span className={`report-arrival ${boat.arrival}`} />}
                  {place === 0 ? arrivalText(boat) : 'Passenger'}
                </td>
                <td className={fate.loss ? 'report-lost' : undefined}>{fateText(fate, report)}</td>
              </tr>
            )),
          )}
        </tbody>
      </table>
    </div>
  );
}

export function WaveTables({ report }: { report: AfterAction }): ReactElement {
  const { waves } = report;
  if (waves.length === 0) return <p className="report-story">{NO_WAVES}</p>;
  return (
    <>
      {waves.map((wave) => (
        <WaveTable key={wave.turn} wave={wave} report={report} />
      ))}
    </>
  );
}
