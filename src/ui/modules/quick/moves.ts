/** What a move in a quick battle would bring. */
import { hasFuel, isBackEdge, quickOf, rulesOf } from '../../../modules/quick/battle.ts';
import { bearsFlag } from '../../../modules/quick/flags.ts';
import { facesFor } from '../../../modules/quick/reinforcements.ts';
import { aimedFire, covers, whyHarmless } from '../../../rules/direct-fire.ts';
import { isPlaced, placedOf, unitOf } from '../../../rules/lookup.ts';
import type { OrderOf } from '../../../rules/orders.ts';
import { isConcealedIn } from '../../../rules/spotting.ts';
import type { Placed, Position } from '../../../rules/state.ts';
import { has } from '../../../rules/units.ts';
import { enemyOf, isFoot } from '../../../scenario/vocabulary.ts';
import { listed } from '../../../words/terms.ts';
import type { Offer } from '../../orders/offers.ts';
import type { Remark } from '../../orders/preview.ts';
import { shotsAfter } from '../bag/shots.ts';

type Move = OrderOf<'move'>;

/** Something won by a move, with a word for it that fits in a hex, unless the map says enough. */
interface Gain {
  readonly tag?: string;
  readonly text: string;
}

function endOf(position: Position, { unit, path }: Move): Placed {
  return { ...placedOf(position, unit), hex: path.at(-1) as string };
}

function flagGains(position: Position, { unit: id, path }: Move): (Gain | false)[] {
  const [unit, { flags }] = [unitOf(position, id), quickOf(position)];
  if (!flags || !isFoot(unit.type.kind)) return [];
  const [own, theirs] = [flags[unit.side], flags[enemyOf(unit.side)]];
  const takenAt = theirs.bearer ? -1 : path.indexOf(theirs.hex);
  const carried = bearsFlag(position, unit) ? path : takenAt < 0 ? [] : path.slice(takenAt);
  const isAstray = !own.bearer && own.hex !== rulesOf(position).bases?.[unit.side];
  return [
    carried.some((hex) => isBackEdge(position.scenario.board, unit.side, hex)) && {
      tag: 'Win',
      text: 'It brings the flag home, and wins the game.',
    },
    takenAt >= 0 && { tag: 'Flag', text: 'It takes the enemy flag.' },
    isAstray && path.includes(own.hex) && { tag: 'Flag', text: 'It sends your flag home.' },
  ];
}

function gainsOf(position: Position, order: Move): Gain[] {
  const { board } = position.scenario;
  const [{ kits, brokeThrough }, { game, centre }] = [quickOf(position), rulesOf(position)];
  const unit = endOf(position, order);
  const { id, side, hex, dispersed } = unit;
  const kit = dispersed && order.path.find((it) => kits.includes(it));
  const breaksThrough = !brokeThrough.includes(id) && order.path.some((it) => isBackEdge(board, enemyOf(side), it));
  const patients = (has(unit, 'medic') ? position.state.units.filter(isPlaced) : []).filter(
    (it) =>
      it.side === side && it.id !== id && it.dispersed && isFoot(it.type.kind) && board.distance(hex, it.hex) <= 1,
  );
  return [
    ...flagGains(position, order),
    Boolean(kit) && { tag: 'Aid', text: `The aid kit in ${kit} heals it.` },
    breaksThrough && facesFor(position, { side }) > 0 && { tag: '+1', text: 'It earns a reinforcement.' },
    patients.length > 0 && { text: `From there it can heal ${listed(patients.map(({ name }) => name))}.` },
    game === 'crossroads' && centre.includes(hex) && { text: 'It is in the centre there.' },
  ].filter((gain) => gain !== false);
}

/** "Grenadiers 2 (2-1)" */
export function shotsFrom(position: Position, order: Move): string[] {
  const [there, { game, bases }] = [endOf(position, order), rulesOf(position)];
  const dump = game === 'demolition' && there.type.class !== 'C' && bases?.[enemyOf(there.side)];
  return [
    ...shotsAfter(position, order).map(
      ({ targets, column }) => `${listed(targets.map((id) => unitOf(position, id).name))} (${column})`,
    ),
    ...(dump && covers(position, there, dump) ? ['the supply dump'] : []),
  ];
}

/** The enemies that could fire at it there without moving. */
function threatsTo(position: Position, there: Placed): Placed[] {
  if (isConcealedIn(position, unitOf(position, there.id), there.hex)) return [];
  return position.state.units
    .filter(isPlaced)
    .filter((it) => it.side !== there.side && !it.carrier && it.type.class !== 'C' && covers(position, it, there.hex))
    .filter((it) => !whyHarmless(position, aimedFire(position, [it], [there])));
}

export function withProspects(position: Position, offer: Offer): Offer {
  if (offer.order.type !== 'move') return offer;
  const hasShot = shotsFrom(position, offer.order).length > 0;
  const gain = gainsOf(position, offer.order).find(({ tag }) => tag);
  return {
    ...offer,
    hasShot,
    tag: gain?.tag ?? offer.tag,
    label: `${offer.label}${hasShot ? ', with a shot from there' : ''}`,
  };
}

export function remarksOnMove(position: Position, order: Move): Remark[] {
  const there = endOf(position, order);
  const [shots, threats] = [shotsFrom(position, order), threatsTo(position, there).map(({ name }) => name)];
  const fuel = position.scenario.board.hex(there.hex).neighbours.filter((hex) => hasFuel(position, hex));
  return [
    ...gainsOf(position, order).map(({ text }) => ({ text })),
    shots.length > 0 && { text: `From there it can fire on ${listed(shots)}.` },
    threats.length > 0
      ? { text: `${listed(threats)} could fire on it there.`, isWarning: true }
      : { text: 'No enemy could fire on it there without moving.' },
    fuel.length > 0 && { text: `It would be next to the fuel in ${listed(fuel)}.`, isWarning: true },
  ].filter((remark) => remark !== false);
}
