import type { ReactElement } from 'react';
import { changeBarrier, mayLieOn } from '../../design/hedges.ts';
import { boardOf } from '../../design/sketch.ts';
import type { HexId } from '../../hex/id.ts';
import { BARRIERS, type Barrier } from '../../scenario/hexsides.ts';
import { useEditing } from './editing.ts';

/** 1.4 */
const BEARINGS = ['NE', 'E', 'SE', 'SW', 'W', 'NW'];
const NAMES: Record<Barrier, string> = { hedges: 'Hedge', wire: 'Wire' };

/** The hedges and wire on the six sides of a hex. */
export function SideFields({ hex }: { hex: HexId }): ReactElement {
  const { design, edit } = useEditing();
  const board = boardOf(design);
  const sides = board
    .hex(hex)
    .around.flatMap((next, at) => (next ? { next, bearing: BEARINGS[at], hexside: board.hexside(hex, next) } : []));
  return (
    <table className="side-fields" data-field="sides">
      <tbody>
        <tr>
          <th>Side</th>
          {sides.map(({ next, bearing }) => (
            <th key={next} scope="col">
              {bearing} <small>{next}</small>
            </th>
          ))}
        </tr>
        {BARRIERS.map((barrier) => (
          <tr key={barrier}>
            <th scope="row">{NAMES[barrier]}</th>
            {sides.map(({ next, hexside }) => (
              <td key={next}>
                <label>
                  <input
                    type="checkbox"
                    aria-label={`${NAMES[barrier]} towards ${next}`}
                    checked={board[barrier].has(hexside)}
                    disabled={!mayLieOn(board, barrier, hexside)}
                    onChange={({ target: { checked } }) =>
                      edit((sheet) => changeBarrier(sheet, board, barrier, { [checked ? 'add' : 'clear']: [hexside] }))
                    }
                  />
                </label>
              </td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
