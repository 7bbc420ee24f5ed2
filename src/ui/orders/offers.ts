import {
  choicesOf,
  firersAt,
  liftings,
  moverIn,
  navalTargets,
  placing,
  reachIn,
  sitesFor,
  targetsOf,
} from '../../game/choices.ts';
import { decisionIn, isDue } from '../../game/legality.ts';
import type { HexId } from '../../hex/id.ts';
import { withoutSpares } from '../../rules/attack.ts';
import { whyNotClose } from '../../rules/close-combat.ts';
import { minesStop } from '../../rules/ground.ts';
import { idsOf, placedOf, stackIn, unitOf } from '../../rules/lookup.ts';
import { navalPointsLeft } from '../../rules/naval.ts';
import type { Order, OrderOf } from '../../rules/orders.ts';
import type { Route } from '../../rules/reach.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { roomIn } from '../../rules/units.ts';
import type { UnitId } from '../../scenario/scenario.ts';
import { COLUMNS, type Column } from '../../scenario/vocabulary.ts';
import { batteryName, figure, listed, percent } from '../../words/terms.ts';
import { aidesOf } from '../modules/aides.ts';
import { moveTogether, safestAim } from './chores.ts';
import { type Action, aiming, type Draft, isAlone, type JointAttack, type Shellfire } from './draft.ts';
import { attackOf, fatesOf, landingForecast, shellForecast } from './forecasts.ts';
import { waveInView } from './free-setup.ts';

/** Something that a click on a hex would do. */
export interface Offer {
  readonly hex: HexId;
  readonly look: 'move' | 'place' | 'target' | 'shell' | 'work';
  /** A few characters to print in the hex. */
  readonly tag: string | null;
  readonly label: string;
  /** 16.4: the unit could still fire after this move. */
  readonly hasShot?: boolean;
  /** What to preview. */
  readonly order: Order;
  readonly action: Action;
}

export function moveOffer(unit: UnitId, { hex, cost, path }: Route): Offer {
  const order: Order = { type: 'move', unit, path };
  const tag = figure(cost);
  return { hex, look: 'move', tag, label: `Move to ${hex}, costing ${tag}`, order, action: { order } };
}

function moveOffers(position: Position, units: readonly Unit[]): Offer[] {
  const [lead] = units;
  if (!lead) return [];
  const [routes = [], ...others] = units.map((unit) => reachIn(position, unit));
  return routes
    .filter(
      ({ hex }) => roomIn(position, hex) >= units.length && others.every((its) => its.some((it) => it.hex === hex)),
    )
    .map((route) => {
      const offer = moveOffer(lead.id, route);
      if (units.length === 1) return offer;
      const errands = moveTogether(idsOf(units), route.hex);
      return { ...offer, label: `Move all ${units.length} to ${route.hex}`, action: { errands } };
    });
}

type AtHex = OrderOf<'deploy' | 'assign' | 'stage' | 'land' | 'demolish' | 'bridge'>;

const AT_HEX: Record<AtHex['type'], { look: Offer['look']; tag: string | null; label: string }> = {
  deploy: { look: 'place', tag: null, label: 'Deploy to' },
  assign: { look: 'place', tag: null, label: 'Wait offshore in' },
  stage: { look: 'place', tag: null, label: 'Wait offshore in' },
  land: { look: 'place', tag: null, label: 'Aim at' },
  demolish: { look: 'work', tag: 'Demolish', label: 'Demolish the block in' },
  bridge: { look: 'work', tag: 'Bridge', label: 'Lay a bridge in' },
};

/** The shoreline hex that a boat would aim at after this order. */
export function aimAfter(position: Position, order: OrderOf<'assign' | 'stage' | 'land'>): HexId {
  return order.type === 'land' ? order.hex : safestAim(position, unitOf(position, order.unit), order.hex);
}

function hexOffers(position: Position, unit: Unit, draft: Draft): Offer[] {
  const orders = [...choicesOf(position, unit, Object.keys(AT_HEX) as AtHex['type'][])] as AtHex[];
  const inView = (order: AtHex): boolean => order.type !== 'assign' || order.turn === waveInView(position, draft);
  return orders.filter(inView).map((order) => {
    const { look, tag, label } = AT_HEX[order.type];
    const offer = { hex: order.hex, look, tag, label: `${label} ${order.hex}`, order, action: { order } };
    if (order.type === 'deploy' && minesStop(position, unit, order.hex))
      return { ...offer, tag: '! Mines', label: `${offer.label}: the mines there attack either side` };
    if (order.type !== 'assign' && order.type !== 'stage' && order.type !== 'land') return offer;
    const { loss, sinking } = landingForecast(position, unit, aimAfter(position, order));
    const risk = percent(loss - sinking);
    return loss > sinking
      ? { ...offer, tag: `! ${risk}`, label: `${offer.label}: ${risk} to lose a unit on the beach` }
      : offer;
  });
}

/** 3.7: the sites open to the work in hand, and the works that can be lifted again. */
function worksOffers(position: Position, { work }: Draft): Offer[] {
  const offer = (order: OrderOf<'place' | 'lift'>, words: string): Offer => {
    const { hex } = order;
    return { hex, look: 'place', tag: null, label: `${words} ${hex}`, order, action: { order } };
  };
  return [
    ...(work ? sitesFor(position, work).map((hex) => offer(placing(work, hex), `Place the ${work.kind} in`)) : []),
    ...liftings(position).map((order) => offer(order, `Lift the ${order.marker} from`)),
  ];
}

export function hexAttacked(position: Position, order: JointAttack): HexId {
  return order.type === 'fire' ? placedOf(position, order.targets[0] ?? '').hex : order.hex;
}

const ATTACK_VERBS: Record<JointAttack['type'], string> = { fire: 'Fire at', overrun: 'Overrun', assault: 'Assault' };

function attackOffer(position: Position, order: JointAttack): Offer {
  const { column = null, targets = [] } = attackOf(position, order) ?? {};
  const names = listed(targets.map((id) => unitOf(position, id).name));
  return {
    hex: hexAttacked(position, order),
    look: 'target',
    tag: column ?? 'Weak',
    label: `${ATTACK_VERBS[order.type]} ${names}${column ? `, ${column}` : ': below 1-4 unless others join'}`,
    order,
    action: { draft: aiming(order) },
  };
}

/** With nobody picked: every legal attack, at its best odds. */
function everyAttack(position: Position): JointAttack[] {
  const seat = decisionIn(position)?.seat;
  const attacks = new Map<string, JointAttack>();
  // Where units attack alone, each has its own attack on a target.
  const harmOf = (order: JointAttack): number => {
    const attack = isAlone(position, order) && attackOf(position, order);
    const { eliminated = 0, dispersed = 0 } = attack ? fatesOf(position, attack) : {};
    return 2 * eliminated + dispersed;
  };
  for (const unit of position.state.units.filter(({ side }) => side === seat)) {
    for (const order of choicesOf(position, unit, ['fire', 'overrun', 'assault']) as Iterable<JointAttack>) {
      const key = `${order.type} ${order.type === 'fire' ? order.targets.join() : order.hex}`;
      const rival = attacks.get(key);
      if (!rival || harmOf(order) >= harmOf(rival)) attacks.set(key, order);
    }
  }
  return [...attacks.values()].map((order) => ({
    ...order,
    units: withoutSpares(order.units, (units) => attackOf(position, { ...order, units })),
  }));
}

/** The attacks that all of `units` could join, even if they would need help to reach 1-4. */
function attacksBy(position: Position, units: readonly Unit[]): JointAttack[] {
  const [lead] = units;
  const ids = idsOf(units);
  if (!lead?.hex) return [];
  const around = position.scenario.board.hex(lead.hex).neighbours;
  const storms = (['overrun', 'assault'] as const)
    .filter((type) => isDue(position, type))
    .flatMap((type) => around.map((hex) => ({ type, units: ids, hex })))
    .filter((order) => !whyNotClose(position, order));
  const shots = (isDue(position, 'fire') ? targetsOf(position, lead) : [])
    .filter((targets) => ids.every((id) => idsOf(firersAt(position, targets)).includes(id)))
    .map((targets): JointAttack => ({ type: 'fire', units: ids, targets: idsOf(targets) }));
  return [...storms, ...shots];
}

export function gunsOf(position: Position, order: Shellfire): string {
  if (order.type === 'barrage') return batteryName(position.scenario, order.battery);
  return order.type === 'naval' ? 'Naval gunfire' : unitOf(position, order.unit).name;
}

/** A hex with an enemy in it shows the best odds that the shells would have there. */
export function shellOffer(position: Position, order: Shellfire): Offer {
  const { hex } = order;
  const attacks = holdsEnemy(position, hex)
    ? shellForecast(position, order).attacks.filter((it) => it.hex === hex)
    : [];
  const column = COLUMNS.findLast((it) => attacks.some((attack) => attack.column === it));
  const names = listed(attacks.flatMap(({ targets }) => targets.map((id) => unitOf(position, id).name)));
  const label = `${order.type === 'plot' ? 'Plot fire' : gunsOf(position, order)} on ${names && `${names} in `}${hex}${column ? `, ${column}` : ''}`;
  return { hex, look: 'shell', tag: column ?? null, label, order, action: { draft: aiming(order) } };
}

function navalOffers(position: Position, { attack }: Draft): Offer[] {
  const points = attack?.type === 'naval' ? attack.points : navalPointsLeft(position);
  return navalTargets(position).map((hex) => shellOffer(position, { type: 'naval', hex, points }));
}

function holdsEnemy(position: Position, hex: HexId): boolean {
  return stackIn(position, hex).some(({ side }) => side !== decisionIn(position)?.seat);
}

function usualOffers(position: Position, draft: Draft): Offer[] {
  const units = draft.units.map((id) => unitOf(position, id));
  const [lead] = units;
  if (draft.tool === 'sight' || moverIn(position)) return [];
  if (isDue(position, 'place')) return worksOffers(position, draft);
  if (draft.tool === 'naval') return navalOffers(position, draft);
  if (draft.tool === 'plot' && lead) {
    return [...choicesOf(position, lead, ['plot'])]
      .filter((order) => order.type === 'plot')
      .map((order) => shellOffer(position, order));
  }
  const attacks = (lead ? attacksBy(position, units) : everyAttack(position)).map((it) => attackOffer(position, it));
  if (!lead) return [...navalOffers(position, draft).filter(({ hex }) => holdsEnemy(position, hex)), ...attacks];
  if (draft.attack) return attacks;
  return [...moveOffers(position, units), ...(units.length === 1 ? hexOffers(position, lead, draft) : []), ...attacks];
}

/** All that a click could do now, given what is picked. */
export function offersFor(position: Position, draft: Draft): Offer[] {
  const usual = usualOffers(position, draft);
  return aidesOf(position).reduce((offers, aide) => aide.offers?.(position, draft, offers) ?? offers, usual);
}

/** The best odds first; and of the many hexes that can be shelled, those with an enemy in them. */
export function inListOrder(position: Position, offers: readonly Offer[]): Offer[] {
  const rank = ({ hex, tag }: Offer): number => Number(holdsEnemy(position, hex)) + COLUMNS.indexOf(tag as Column);
  return offers.toSorted((a, b) => rank(b) - rank(a));
}
