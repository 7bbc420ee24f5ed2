import type { HexId } from '../../hex/id.ts';
import { hasRecon } from '../../modules/recon/clock.ts';
import { minesStop, whyClosed } from '../../rules/ground.ts';
import { isPlaced, markerIn, stackIn } from '../../rules/lookup.ts';
import { isCover } from '../../rules/sight.ts';
import type { Placed, Position } from '../../rules/state.ts';
import { isFoot } from '../../scenario/vocabulary.ts';
import { type Advice, advise, best, firstAdvice } from '../advice.ts';
import { isDugIn } from '../bocage/hedges.ts';
import type { Chance } from '../chance.ts';
import { placeName } from '../forces.ts';
import { hide } from '../recon/hiding.ts';
import type { Plan } from './plan.ts';

/** An objective that nobody else holds is best, then a fort or prepared position, then cover. */
function rankOf(position: Position, unit: Placed, hex: HexId): number {
  const isAlone = stackIn(position, hex).every((other) => other === unit);
  if (isAlone && position.state.objectives.some((objective) => objective.hex === hex)) return 3;
  if ((markerIn(position, hex, 'fort') || isDugIn(position, unit, hex)) && (isAlone || unit.hex === hex)) return 2;
  return Number(isCover(position.scenario.board.hex(hex)));
}

/** Keeps the scenario's set-up, but moves foot to the nearest better post. Each moves at most once. */
export function deploy({ position, units }: Plan, chance: Chance): Advice | null {
  if (hasRecon(position)) return hide(position, chance);
  const { board, setup, counters } = position.scenario;
  const unmoved = units.filter(isPlaced).filter(({ id, hex }) => counters.some((it) => it.id === id && it.hex === hex));
  return firstAdvice(
    unmoved.filter(({ type }) => isFoot(type.kind)),
    (unit) => {
      const better = (setup?.german ?? [])
        .filter((hex) => rankOf(position, unit, hex) > rankOf(position, unit, unit.hex))
        .filter((hex) => !minesStop(position, unit, hex) && !whyClosed(position, unit, 'anywhere', hex));
      const hex = best(better, (post) => 3 * rankOf(position, unit, post) - board.distance(unit.hex, post));
      if (!hex) return null;
      return advise(unit, `take a better post in ${placeName(position, hex)}`, { type: 'deploy', unit: unit.id, hex });
    },
  );
}
