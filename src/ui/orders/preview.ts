import type { HexId } from '../../hex/id.ts';
import type { Attack } from '../../rules/attack.ts';
import { exitOf } from '../../rules/close-combat.ts';
import { minesStop } from '../../rules/ground.ts';
import { placedOf, unitOf } from '../../rules/lookup.ts';
import type { Order } from '../../rules/orders.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { aidesOf, askAides } from '../modules/aides.ts';
import {
  attackOf,
  type Exposure,
  exposureOf,
  type LandingForecast,
  landingForecast,
  type ShellForecast,
  shellForecast,
} from './forecasts.ts';
import { aimAfter } from './offers.ts';

export interface Remark {
  readonly text: string;
  readonly isWarning?: boolean;
}

/** The chance that something happens in a hex. */
export interface Chance {
  readonly hex: HexId;
  readonly chance: number;
  readonly isBad: boolean;
}

/** 18.12 */
export interface BlastOutlook {
  readonly kind: 'blast';
  readonly arrow: readonly [from: HexId, to: HexId];
  /** All that it may reach. */
  readonly hexes: readonly HexId[];
  /** Of harm to a unit. */
  readonly chances: readonly Chance[];
  readonly sums: readonly (Remark & { readonly figure: string })[];
}

type Outlook =
  | BlastOutlook
  | { kind: 'move'; unit: Unit; path: readonly HexId[]; exposure: readonly Exposure[]; endsOnMines: boolean }
  | ({ kind: 'landing'; from: HexId; aim: HexId } & LandingForecast)
  | ({ kind: 'shells' } & ShellForecast)
  | { kind: 'attack'; attack: Attack; exits: readonly HexId[] }
  | { kind: 'deed'; arrow: readonly [from: HexId, to: HexId]; hexes: readonly HexId[] };

/** What an order would bring, for the map to draw and the panels to spell out. */
export type Preview = Outlook & { remarks?: readonly Remark[] };

function usualPreview(position: Position, order: Order): Preview | null {
  switch (order.type) {
    case 'move': {
      const unit = unitOf(position, order.unit);
      const endsOnMines = minesStop(position, unit, order.path.at(-1) ?? '');
      return { kind: 'move', unit, path: order.path, exposure: exposureOf(position, order), endsOnMines };
    }
    case 'assign':
    case 'stage':
    case 'land': {
      const boat = unitOf(position, order.unit);
      const aim = aimAfter(position, order);
      const from = order.type === 'land' ? (boat.hex ?? aim) : order.hex;
      return { kind: 'landing', from, aim, ...landingForecast(position, boat, aim) };
    }
    case 'naval':
    case 'plot':
    case 'barrage':
      return { kind: 'shells', ...shellForecast(position, order) };
    case 'fire':
    case 'overrun':
    case 'assault': {
      const attack = attackOf(position, order);
      const drivers = order.type === 'overrun' ? order.units : [];
      const exits = drivers.flatMap((id) => exitOf(position, placedOf(position, id), attack?.hex ?? '')?.id ?? []);
      return attack && { kind: 'attack', attack, exits };
    }
    default:
      return null;
  }
}

export function previewOf(position: Position, order: Order): Preview | null {
  const preview = askAides(position, (aide) => aide.preview?.(position, order)) ?? usualPreview(position, order);
  const remarks = aidesOf(position).flatMap((aide) => aide.remarks?.(position, order) ?? []);
  return preview && remarks.length > 0 ? { ...preview, remarks } : preview;
}
