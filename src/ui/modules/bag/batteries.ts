import { barrages } from '../../../game/choices.ts';
import type { HexId } from '../../../hex/id.ts';
import { barrageAttacks, hexesShelled, whySilent } from '../../../modules/bag/barrage.ts';
import { batteriesIn } from '../../../modules/bag/tokens.ts';
import { stackIn } from '../../../rules/lookup.ts';
import type { OrderOf } from '../../../rules/orders.ts';
import type { Position } from '../../../rules/state.ts';
import { counted } from '../../../words/terms.ts';
import { type Draft, NOTHING_PICKED } from '../../orders/draft.ts';
import { type ShellForecast, shellForecast } from '../../orders/forecasts.ts';
import { type Offer, shellOffer } from '../../orders/offers.ts';
import type { Command } from '../../panel/commands.ts';
import type { Play } from '../../play/play.ts';

/** Once it is aimed, the hexes under it show the odds of that barrage, and no other shows any. */
export function barrageOffers(position: Position, { battery, attack: aimed }: Draft): Offer[] {
  const attacks = aimed?.type === 'barrage' ? shellForecast(position, aimed).attacks : null;
  return barrages(position)
    .filter((order) => order.battery === battery)
    .map((order) => shellOffer(position, order))
    .map((it) => (attacks && it.tag ? { ...it, tag: attacks.find(({ hex }) => hex === it.hex)?.column ?? null } : it));
}

export function barrageMeant({ tool, battery }: Draft, hex: HexId): OrderOf<'barrage'> | null {
  return tool === 'barrage' && battery ? { type: 'barrage', battery, hex } : null;
}

export function barrageForecast(position: Position, order: OrderOf<'barrage'>): ShellForecast {
  const { side, rounds = 0 } = batteriesIn(position).find(({ id }) => id === order.battery) ?? {};
  const hexes = hexesShelled(position, order);
  return {
    falls: hexes.map((hex) => ({
      hex,
      chance: 1,
      friends: stackIn(position, hex).filter((unit) => unit.side === side),
    })),
    attacks: barrageAttacks(position, order),
    atOnce: `It falls at once${hexes.length > 1 ? ', and at half strength on the hexes round it' : ''}. Men may take cover. It leaves ${counted(rounds - 1, 'shot')}.`,
  };
}

/** A button for each battery that could fire on this token. */
export function batteryCommands({ act }: Play, position: Position): Command[] {
  return batteriesIn(position)
    .filter((battery) => !whySilent(position, battery))
    .map(({ id, name }) => ({
      label: name,
      run: () => act({ draft: { ...NOTHING_PICKED, tool: 'barrage', battery: id } }),
    }));
}
