import { targetsOf } from '../../../game/choices.ts';
import type { Attack } from '../../../rules/attack.ts';
import { whyTooWeak } from '../../../rules/combat.ts';
import { aimedFire } from '../../../rules/direct-fire.ts';
import { stepCost } from '../../../rules/ground.ts';
import { unitOf } from '../../../rules/lookup.ts';
import type { OrderOf } from '../../../rules/orders.ts';
import type { Placed, Position } from '../../../rules/state.ts';

/** 16.4: the shots that a unit would have at the end of a move, at the enemies known now. */
export function shotsAfter(position: Position, { unit: id, path }: OrderOf<'move'>): Attack[] {
  const { scenario, state } = position;
  const unit = unitOf(position, id);
  const hexes = [unit.hex, ...path].map((hex) => (hex ? scenario.board.hex(hex) : null));
  const cost = path.reduce(
    (sum, hex, step) => sum + stepCost(position, unit.type.kind, hexes[step] ?? null, scenario.board.hex(hex)),
    0,
  );
  const done = { ...unit.done, moved: true, spent: unit.done.spent + cost };
  const there: Placed = { ...unit, hex: path.at(-1) as string, status: 'ashore', done };
  const after = { scenario, state: { ...state, units: state.units.map((it) => (it === unit ? there : it)) } };
  return targetsOf(after, there)
    .map((targets) => aimedFire(after, [there], targets))
    .filter((attack) => !whyTooWeak(attack));
}
