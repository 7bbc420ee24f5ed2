/** The offers and previews of the barrage (18.10) and of shots at dumps (18.11). */

import { choicesOf } from '../../../game/choices.ts';
import { dumpIn } from '../../../modules/quick/battle.ts';
import { damageBy, needsToHit } from '../../../modules/quick/dumps.ts';
import { shareOn } from '../../../rules/dice.ts';
import { placedOf, stackIn, unitOf } from '../../../rules/lookup.ts';
import { actorsOf } from '../../../rules/orders.ts';
import type { Position, Unit } from '../../../rules/state.ts';
import type { Side } from '../../../scenario/vocabulary.ts';
import { dumpName } from '../../../words/modules/quick.ts';
import { listed, needsWords, percent } from '../../../words/terms.ts';
import { aiming, type Blasting, isBlasting } from '../../orders/draft.ts';
import type { Offer } from '../../orders/offers.ts';
import type { BlastOutlook, Remark } from '../../orders/preview.ts';
import { chanceOn } from '../odds.ts';
import { blastForecast, type Casualty } from './blasts.ts';

export function barrageOffers(position: Position, caller: Unit): Offer[] {
  return [...choicesOf(position, caller, ['bombard'])].filter(isBlasting).map((order) => {
    const { hex } = order;
    const names = listed(stackIn(position, hex).flatMap(({ side, name }) => (side === caller.side ? [] : name)));
    const label = `The barrage on ${names && `${names} in `}${hex}`;
    return { hex, look: 'shell', tag: null, label, order, action: { draft: aiming(order) } };
  });
}

function shotOffer(position: Position, order: Blasting): Offer {
  const { needs, casualties, dumps } = blastForecast(position, order);
  const { side: own } = unitOf(position, order.unit);
  const offer = { hex: order.hex, order, action: { draft: aiming(order) } };
  const label = `Shoot ${dumpName(position.scenario, order.hex)}, ${chanceOn(needs)}`;
  const hurt = [...casualties.map(({ unit }) => unit.side), ...dumps.map(({ side }) => side)];
  const hurtsOwn = hurt.includes(own);
  return hurt.some((side) => side !== own)
    ? { ...offer, look: 'target', tag: chanceOn(needs), label: hurtsOwn ? `${label}: hurts both sides` : label }
    : { ...offer, look: 'work', tag: '', label: `${label}: hurts ${hurtsOwn ? 'your side' : 'nobody'}` };
}

/** Those that could hurt the enemy come first, as targets. The rest are only ringed. */
export function shotOffers(position: Position, firer: Unit): Offer[] {
  return [...choicesOf(position, firer, ['shoot'])]
    .filter(isBlasting)
    .map((order) => shotOffer(position, order))
    .sort((a, b) => Number(a.look === 'work') - Number(b.look === 'work'));
}

/** With nobody picked: the best shot at each dump that is worth one. */
export function bestShots(position: Position): Offer[] {
  const worthOf = ({ order, hex }: Offer): number => {
    const firer = placedOf(position, actorsOf(order)[0] ?? '');
    return shareOn(needsToHit(position, firer, hex)) * (dumpIn(position, hex) ? damageBy(firer) : 1);
  };
  const shots = position.state.units
    .flatMap((unit) => shotOffers(position, unit))
    .filter(({ look }) => look === 'target');
  return [...new Map(shots.sort((a, b) => worthOf(a) - worthOf(b)).map((shot) => [shot.hex, shot])).values()];
}

function fatesText({ eliminated, dispersed }: Casualty): string {
  return [eliminated > 0 && `${percent(eliminated)}\u00a0lost`, dispersed > 0 && `${percent(dispersed)}\u00a0dispersed`]
    .filter(Boolean)
    .join(', ');
}

export function blastPreview(position: Position, order: Blasting): BlastOutlook {
  const firer = placedOf(position, order.unit);
  const { needs, hexes, casualties, dumps } = blastForecast(position, order);
  const whose = (side: Side, what: string): Remark =>
    side === firer.side ? { text: `Your ${what}`, isWarning: true } : { text: `Enemy ${what}` };
  const harmIn = new Map(casualties.map((it) => [it.unit.hex, it]));
  return {
    kind: 'blast',
    arrow: [firer.hex, order.hex],
    hexes,
    chances: [...harmIn].map(([hex, { unit, eliminated, dispersed }]) => ({
      hex,
      chance: eliminated + dispersed,
      isBad: unit.side === firer.side,
    })),
    sums: [
      { text: `${order.type === 'bombard' ? 'On target' : 'Hits'} on ${needsWords(needs)}`, figure: chanceOn(needs) },
      ...dumps.map(({ side, chance, most }) => ({
        ...whose(side, `supply dump, ${order.type === 'bombard' ? 'up to ' : ''}${most} damage`),
        figure: percent(chance),
      })),
      ...casualties.map((it) => ({ ...whose(it.unit.side, it.unit.name), figure: fatesText(it) })),
    ],
  };
}

export function remarksOnBlast(position: Position, order: Blasting): Remark[] {
  const { fuel, casualties, dumps } = blastForecast(position, order);
  const isBarrage = order.type === 'bombard';
  const others = fuel.filter((hex) => isBarrage || hex !== order.hex);
  const { sides } = position.scenario;
  return [
    others.length > 0 && `It ${isBarrage ? 'may set' : 'sets'} off the fuel in ${listed(others)}.`,
    casualties.length + dumps.length === 0 && 'Nobody is near enough to be hurt.',
    isBarrage && `This is the only ${sides[unitOf(position, order.unit).side]} barrage. A miss falls one hex away.`,
  ].flatMap((text) => (text ? [{ text }] : []));
}
