import type { ReactElement } from 'react';
import type { Board } from '../../scenario/board.ts';
import { averageOf, type Fate, LOSSES, type Tally } from '../../what-if/tally.ts';
import { percent } from '../../words/terms.ts';
import { RuleLink } from '../rulebook/RuleLink.tsx';
import { FATE_WORDS, hundredths } from './words.ts';

interface LossesProps {
  readonly tally: Tally;
  /** Those that can happen. */
  readonly causes: readonly Fate[];
}

export function Causes({ tally, causes }: LossesProps): ReactElement {
  const row = (fate: Fate): ReactElement => (
    <li key={fate} className={fate === 'mined' ? 'quiet' : undefined}>
      <RuleLink rule={FATE_WORDS[fate].rule}>{FATE_WORDS[fate].name}</RuleLink>
      <span>{hundredths(averageOf(tally, [fate]))}</span>
    </li>
  );
  return (
    <section className="causes">
      <h3 className="label">Average losses</h3>
      <ul className="sums">
        {causes.map(row)}
        <li className="causes-total">
          <b>Units lost</b>
          <b>{hundredths(averageOf(tally, LOSSES))}</b>
        </li>
        {row('mined')}
      </ul>
    </section>
  );
}

/** How often a landing costs no unit, one, two and so on. */
export function Spread({ tally: { costs, landings } }: { tally: Tally }): ReactElement {
  const most = Math.max(...costs);
  return (
    <section className="spread">
      <h3 className="label">Units lost in one landing</h3>
      <ol>
        {[...costs.entries()].map(([lost, times]) => (
          <li key={lost} title={`${times} of ${landings} landings`}>
            <b>{lost}</b>
            <span className="spread-bar" style={{ height: `${(6 * times) / most}rem` }} />
            <small>{times > 0 && times / landings < 0.005 ? '<1%' : percent(times / landings)}</small>
          </li>
        ))}
      </ol>
    </section>
  );
}

export function HexByHex({ tally, causes, board }: LossesProps & { board: Board }): ReactElement {
  const fates: Fate[] = ['arrived', ...causes, 'mined'];
  return (
    <details className="hex-by-hex">
      <summary>Hex by hex: units in all {tally.landings.toLocaleString('en-GB')} landings</summary>
      <table className="boats">
        <thead>
          <tr>
            <th>Hex</th>
            {fates.map((fate) => (
              <th key={fate}>{FATE_WORDS[fate].name}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {[...board.shoreline, ...board.offshore]
            .filter((hex) => tally.hexes[hex])
            .map((hex) => (
              <tr key={hex}>
                <td>{hex}</td>
                {fates.map((fate) => (
                  <td key={fate}>{tally.hexes[hex]?.[fate]?.toLocaleString('en-GB') ?? '–'}</td>
                ))}
              </tr>
            ))}
        </tbody>
      </table>
    </details>
  );
}
