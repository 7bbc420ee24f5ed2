import type { HexId } from '../hex/id.ts';
import type { Hex } from '../scenario/board.ts';
import type { Side } from '../scenario/vocabulary.ts';
import { type Attack, columnOf, type Manner, type Modifier, type Share, strengthOf } from './attack.ts';
import { terrainOf } from './ground.ts';
import { idsOf, markerIn, stackIn } from './lookup.ts';
import type { Placed, Position } from './state.ts';
import { has } from './units.ts';

/** Units of one hex, as an attack meets them. */
export interface Target extends Pick<Attack, 'shelter' | 'modifiers'> {
  readonly hex: HexId;
  readonly units: readonly Placed[];
  readonly defence: number;
  /** 6.3. On a tie it is both, and the attacker gets the worse. */
  readonly armoured: readonly boolean[];
  /** 6.2: a town with no armour or fort in it, which small arms can hurt. */
  readonly openTown: boolean;
}

/** 8.2 */
export const CRAFT_DEFENCE = 8;

/** 6.5 and 11.3 */
export const DISPERSED: Modifier = { reason: 'dispersed', value: -1 };
export const CLOSE_COMBAT: Modifier = { reason: 'close-combat', value: -2 };

/** 4.1 */
export function groundModifier(position: Position, hex: Hex): Modifier | null {
  const terrain = terrainOf(position, hex);
  const shelters = terrain === 'town' || terrain === 'woods' || terrain === 'marsh' || terrain === 'stream';
  return shelters ? { reason: terrain, value: 1 } : null;
}

function modifiersFor(position: Position, units: readonly Placed[], hex: Hex, manner: Manner): Modifier[] {
  const ground = groundModifier(position, hex);
  const modifiers = ground ? [ground] : [];
  if (hex.terrain === 'sea' && manner === 'direct' && units.every((unit) => has(unit, 'dd'))) {
    modifiers.push({ reason: 'swimming', value: 2 });
  }
  if (units.every((unit) => unit.dispersed)) modifiers.push(DISPERSED);
  if (manner === 'overrun' || manner === 'assault') modifiers.push(CLOSE_COMBAT);
  return modifiers;
}

const isArmour = (unit: Placed): boolean => unit.type.kind === 'armour';

/** 6.3, 6.5 and 8.2. `units` are at least one, all in one hex, and not passengers. */
export function targetOf(position: Position, units: readonly Placed[], manner: Manner): Target {
  const { hex } = units[0] as Placed;
  const ground = position.scenario.board.hex(hex);
  const { terrain } = ground;
  const fort = markerIn(position, hex, 'fort');
  const inCraft = terrain === 'sea' && !units.every((unit) => has(unit, 'dd'));
  const armourLead = 2 * units.filter(isArmour).length - units.length;
  const armoured = fort !== undefined || terrain === 'town' || terrain === 'sea' || armourLead > 0;
  return {
    hex,
    units,
    defence: fort?.defence ?? (inCraft ? CRAFT_DEFENCE : units.reduce((sum, { type }) => sum + type.defence, 0)),
    shelter: fort ? 'fort' : inCraft ? 'craft' : null,
    armoured: !armoured && armourLead === 0 ? [false, true] : [armoured],
    openTown: terrain === 'town' && !fort && !stackIn(position, hex).some(isArmour),
    modifiers: modifiersFor(position, units, ground, manner),
  };
}

/** Works out the odds of an attack whose shares depend on whether the target counts as armoured. */
export function attackOn(target: Target, manner: Manner, side: Side, sharesIf: (armoured: boolean) => Share[]): Attack {
  const { hex, defence, shelter, modifiers } = target;
  const shares = target.armoured
    .map(sharesIf)
    .reduce((worse, other) => (strengthOf(other) < strengthOf(worse) ? other : worse));
  const strength = strengthOf(shares);
  const column = columnOf(strength, defence);
  return {
    manner,
    side,
    hex,
    targets: idsOf(target.units),
    shares,
    strength,
    defence,
    shelter,
    column,
    shifted: false,
    modifiers,
  };
}
