import type { ReactElement } from 'react';
import { hasCharge } from '../../game/referee/module-changes.ts';
import type { HexId } from '../../hex/id.ts';
import { isBarred } from '../../modules/bocage/hedges.ts';
import { DIRECTIONS } from '../../rules/dice.ts';
import type { Override } from '../../rules/overrides.ts';
import { SIDES } from '../../scenario/vocabulary.ts';
import { between } from '../../words/terms.ts';
import { TokenPicture } from '../bar/pictures.tsx';
import { useDesk } from './desk.ts';

function Hexside({ hexside }: { hexside: string }): ReactElement {
  const { following, override } = useDesk();
  const { position } = following;
  const { board, sides } = position.scenario;
  const toggle = (name: string, isThere: boolean, given: Override): Record<string, unknown> => ({
    title: `${name} ${between(hexside)}`,
    'aria-label': `${name} ${between(hexside)}`,
    'aria-pressed': isThere,
    onClick: () => override(given),
  });
  const barrier = (it: 'hedge' | 'wire', name: string, isThere: boolean): ReactElement => (
    <button
      type="button"
      {...toggle(name, isThere, { type: isThere ? 'remove-barrier' : 'add-barrier', barrier: it, hexside })}
    >
      {name}
    </button>
  );
  return (
    <div className="toggles">
      {barrier('hedge', 'Hedge', board.hedges.has(hexside))}
      {barrier('wire', 'Wire', board.wire.has(hexside))}
      {SIDES.map((side) => {
        const isThere = hasCharge(position, side, hexside);
        const given: Override = { type: isThere ? 'remove-charge' : 'add-charge', side, hexside };
        return (
          <button
            key={side}
            type="button"
            disabled={!isBarred(board, hexside)}
            {...toggle(`${sides[side]} charge`, isThere, given)}
          >
            <TokenPicture token={side} />
          </button>
        );
      })}
    </div>
  );
}

/** 3.10: the hedges, wire and charges round a hex. */
export function Hexsides({ hex }: { hex: HexId }): ReactElement | null {
  const { board, modules } = useDesk().following.position.scenario;
  const isLand = (id: HexId | null | undefined): id is HexId => !!id && board.hex(id).terrain !== 'sea';
  if (!modules.bocage || !isLand(hex)) return null;
  return (
    <section aria-label={`The sides of ${hex}`}>
      <h3 className="label">Hedges, wire and each side's charge</h3>
      <ul className="override-hexsides">
        {board.hex(hex).around.map(
          (other, index) =>
            isLand(other) && (
              <li key={other}>
                <span>
                  <b>{other}</b> <small>{DIRECTIONS[index]}</small>
                </span>
                <Hexside hexside={board.hexside(hex, other)} />
              </li>
            ),
        )}
      </ul>
    </section>
  );
}
