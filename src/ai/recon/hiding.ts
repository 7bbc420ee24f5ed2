import type { HexId } from '../../hex/id.ts';
import { minesStop, whyClosed } from '../../rules/ground.ts';
import { isPlaced, markerIn, stackIn } from '../../rules/lookup.ts';
import { isCover } from '../../rules/sight.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { type Advice, advise, best, firstAdvice } from '../advice.ts';
import { isDugIn } from '../bocage/hedges.ts';
import type { Chance } from '../chance.ts';
import { placeName } from '../forces.ts';
import { whim } from '../free-setup/whim.ts';

const MERIT = { objective: 0.35, works: 0.3, cover: 0.2, whim: 1 };
/** In hexes. A unit on an objective stays within a step of it. */
const STRAYING = 2;

function postFor(position: Position, unit: Placed, chance: Chance): HexId | undefined {
  const { board, setup } = position.scenario;
  const isObjective = (hex: HexId): boolean => position.state.objectives.some((it) => it.hex === hex);
  const others = (setup?.german ?? [])
    .filter((hex) => board.distance(hex, unit.hex) <= (isObjective(unit.hex) ? 1 : STRAYING))
    .filter((hex) => stackIn(position, hex).length === 0 && !minesStop(position, unit, hex))
    .filter((hex) => !whyClosed(position, unit, 'anywhere', hex));
  const meritOf = (hex: HexId): number =>
    (isObjective(hex) ? MERIT.objective : 0) +
    (isDugIn(position, unit, hex) || markerIn(position, hex, 'fort') ? MERIT.works : 0) +
    (isCover(board.hex(hex)) ? MERIT.cover : 0) +
    whim(chance, MERIT.whim);
  return best([unit.hex, ...others], meritOf);
}

/** Before a night, the Germans shift about so that the scenario's set-up tells nothing. Each has one chance, in order. */
export function hide(position: Position, chance: Chance): Advice | null {
  const { counters } = position.scenario;
  const units = position.state.units.filter(isPlaced).filter(({ side, carrier }) => side === 'german' && !carrier);
  const lastMoved = units.findLastIndex(({ id, hex }) => counters.some((it) => it.id === id && it.hex !== hex));
  return firstAdvice(units.slice(lastMoved + 1), (unit) => {
    const hex = postFor(position, unit, chance);
    if (!hex || hex === unit.hex) return null;
    const what = `shift to ${placeName(position, hex)}, to keep the patrols guessing`;
    return advise(unit, what, { type: 'deploy', unit: unit.id, hex });
  });
}
