import type { HexId } from '../hex/id.ts';
import { whySilent } from '../modules/bag/barrage.ts';
import { batteriesIn } from '../modules/bag/tokens.ts';
import { chargesLeft, liveCharges } from '../modules/bocage/charges.ts';
import { usesBangalores } from '../modules/contacts/pioneering.ts';
import { agenciesIn, whyNoCall, whyNotAimedAt } from '../modules/contacts/support.ts';
import { whyNotBombard } from '../modules/quick/barrage.ts';
import { dumpsToShoot } from '../modules/quick/dumps.ts';
import { whyAlone } from '../modules/rule-hooks.ts';
import { type Storming, whyNotClose } from '../rules/close-combat.ts';
import { setupZone } from '../rules/deployment.ts';
import { targetsWith, whyNotFire, whyNotJoinFire, whyNotTarget } from '../rules/direct-fire.ts';
import { idsOf, isPlaced, passengerOf, placedOf, stackIn } from '../rules/lookup.ts';
import { navalPointsLeft, whyNotShell } from '../rules/naval.ts';
import { opportunityFirers } from '../rules/opportunity-fire.ts';
import type { Order, OrderOf, OrderType } from '../rules/orders.ts';
import { whyNotPlot } from '../rules/plots.ts';
import { type Route, routesOf, searchRoutes } from '../rules/reach.ts';
import { sees } from '../rules/sight.ts';
import { canShell } from '../rules/spotting.ts';
import type { Placed, Position, Unit } from '../rules/state.ts';
import { has } from '../rules/units.ts';
import { flotillaOf, type Work, zoneFor } from '../scenario/free-setup.ts';
import { isWork } from '../scenario/vocabulary.ts';
import { decisionIn, isDue, whyNot } from './legality.ts';

export function reachIn(position: Position, unit: Unit): Route[] {
  return isDue(position, 'move') && decisionIn(position)?.seat === unit.side ? routesOf(position, unit) : [];
}

/** The unit whose step is being offered to opportunity fire, if one is. */
export function moverIn(position: Position): Placed | null {
  const [top] = position.state.pending;
  return top?.kind === 'opportunity' ? placedOf(position, top.unit) : null;
}

/** Everyone who could join in direct fire at these targets, whatever the odds came to. */
export function firersAt(position: Position, targets: readonly Placed[]): Placed[] {
  return position.state.units
    .filter(isPlaced)
    .filter((unit) => unit.side !== targets[0]?.side && !whyNotJoinFire(position, unit, targets));
}

/** The smallest targets of direct fire that `unit` could join in against: single units, or a whole town or fort. */
export function targetsOf(position: Position, unit: Unit): (readonly Placed[])[] {
  if (whyNotFire(unit)) return [];
  return position.state.units
    .filter(isPlaced)
    .filter((enemy) => enemy.side !== unit.side && !enemy.carrier)
    .map((enemy) => ({ enemy, group: targetsWith(position, [enemy]) }))
    .filter(({ enemy, group }) => group[0] === enemy && !whyNotJoinFire(position, unit, group))
    .map(({ group }) => group)
    .filter((group) => !whyNotTarget(position, group));
}

/** The order with as many friends added as may join it. */
export function withAllHelp<Kind extends Storming>(position: Position, order: Kind): Kind {
  const { side } = placedOf(position, order.units[0] ?? '');
  const near = position.scenario.board.hex(order.hex).neighbours.flatMap((hex) => stackIn(position, hex));
  const units = [...order.units];
  for (const { id } of near.filter((unit) => unit.side === side && !order.units.includes(unit.id))) {
    if (!whyNotClose(position, { ...order, units: [...units, id] })) units.push(id);
  }
  return { ...order, units };
}

type Candidates = (position: Position, unit: Unit) => Iterable<Order>;

const around = ({ scenario }: Position, { hex }: Unit): readonly HexId[] =>
  hex ? scenario.board.hex(hex).neighbours : [];

const inSight = ({ scenario: { board } }: Position, { hex }: Unit): readonly HexId[] =>
  hex ? board.hexes.map(({ id }) => id).filter((id) => sees(board, hex, id)) : [];

const atEach =
  (
    type:
      | 'deploy'
      | 'stage'
      | 'land'
      | 'plot'
      | 'demolish'
      | 'bridge'
      | 'lay'
      | 'cut'
      | 'spot'
      | 'register'
      | 'breach'
      | 'mark'
      | 'shoot'
      | 'bombard',
    hexesOf: typeof around,
  ): Candidates =>
  (position, unit) =>
    hexesOf(position, unit).map((hex) => ({ type, unit: unit.id, hex }));

const storming =
  (type: Storming['type']): Candidates =>
  (position, unit) =>
    around(position, unit)
      .map((hex): Storming => ({ type, units: [unit.id], hex }))
      .filter((order) => !whyNotClose(position, order))
      .map((order) => withAllHelp(position, order));

const firing: Candidates = (position, unit) => {
  const mover = moverIn(position);
  const attacks = mover
    ? [{ targets: [mover], firers: opportunityFirers(position, mover) }]
    : targetsOf(position, unit).map((targets) => ({ targets, firers: firersAt(position, targets) }));
  const isAlone = whyAlone(position, mover ? 'opportunity' : 'direct') !== null;
  return attacks
    .filter(({ firers }) => idsOf(firers).includes(unit.id))
    .map(({ targets, firers }) => ({ type: 'fire', units: idsOf(isAlone ? [unit] : firers), targets: idsOf(targets) }));
};

const CANDIDATES = {
  lose: (_, { id }) => [{ type: 'lose', unit: id }],
  deploy: atEach('deploy', ({ scenario }, { hex }) => setupZone(scenario).filter((other) => other !== hex)),
  *assign({ scenario }, unit) {
    const { waves = [], sea = [] } = flotillaOf(scenario, unit) ?? {};
    for (const { turn } of waves) {
      for (const hex of sea)
        if (turn !== unit.turn || hex !== unit.berth) yield { type: 'assign', unit: unit.id, turn, hex };
    }
  },
  withdraw: (_, { id }) => [{ type: 'withdraw', unit: id }],
  stage: atEach('stage', ({ scenario }, { hex }) => scenario.board.offshore.filter((other) => other !== hex)),
  land: atEach('land', around),
  fire: firing,
  plot: atEach('plot', ({ scenario }, unit) => (whyNotPlot(unit) ? [] : scenario.board.hexes.map(({ id }) => id))),
  demolish: atEach('demolish', around),
  *move(position, unit) {
    for (const { path } of searchRoutes(position, unit)) yield { type: 'move', unit: unit.id, path };
  },
  load: (position, unit) =>
    (unit.hex ? stackIn(position, unit.hex) : []).flatMap(({ id }): Order[] => [
      { type: 'load', unit: unit.id, carrier: id },
      { type: 'load', unit: id, carrier: unit.id },
    ]),
  unload: (position, unit) => [{ type: 'unload', unit: (passengerOf(position, unit) ?? unit).id }],
  overrun: storming('overrun'),
  assault: storming('assault'),
  clear: (_, { id }) => [
    { type: 'clear', unit: id, marker: 'mines' },
    { type: 'clear', unit: id, marker: 'block' },
  ],
  bridge: atEach('bridge', around),
  carpet: (_, { id }) => [{ type: 'carpet', unit: id }],
  cancel: (_, { id }) => [{ type: 'cancel', unit: id }],
  lay: atEach('lay', (position, unit) => (chargesLeft(position, unit) > 0 ? around(position, unit) : [])),
  cut: atEach('cut', (position, unit) => (liveCharges(position).length > 0 ? around(position, unit) : [])),
  blow: (position, { id }) =>
    [...new Set(liveCharges(position).map(({ hexside }) => hexside))].map((hexside) => ({
      type: 'blow',
      unit: id,
      hexside,
    })),
  spot: atEach('spot', inSight),
  register: atEach('register', inSight),
  return: (_, { id }) => [{ type: 'return', unit: id }],
  // A commander's or a medic's rallies are his own choices, and not those of the units that he would rally.
  rally: ({ state }, unit) => [
    { type: 'rally', unit: unit.id },
    ...(has(unit, 'commander') || has(unit, 'medic') ? state.units : []).map(
      ({ id }): Order => ({ type: 'rally', unit: id, by: unit.id }),
    ),
  ],
  breach: atEach('breach', (position, unit) => (usesBangalores(position, unit) ? around(position, unit) : [])),
  mark: atEach('mark', (position, unit) => (position.state.contacts ? around(position, unit) : [])),
  shoot: atEach('shoot', (position, { side }) => dumpsToShoot(position, side)),
  bombard: atEach('bombard', (position, unit) =>
    whyNotBombard(position, unit) ? [] : position.scenario.board.hexes.map(({ id }) => id),
  ),
} satisfies Partial<Record<OrderType, Candidates>>;

export type UnitOrderType = keyof typeof CANDIDATES;
export const UNIT_ORDER_TYPES = Object.keys(CANDIDATES) as UnitOrderType[];

/** The legal orders in which a unit has a part. An attack comes with everyone who could join it. */
export function* choicesOf(
  position: Position,
  unit: Unit,
  types: readonly UnitOrderType[] = UNIT_ORDER_TYPES,
): Generator<Order> {
  if (unit.status === 'eliminated' || decisionIn(position)?.seat !== unit.side) return;
  for (const type of types) {
    if (!isDue(position, type)) continue;
    for (const order of (CANDIDATES[type] as Candidates)(position, unit)) if (!whyNot(position, order)) yield order;
  }
}

const ACTIONS = UNIT_ORDER_TYPES.filter((type) => type !== 'cancel');

/** Has this unit a legal order of these types now? By default, of any type but cancelling a plot. */
export function canAct(position: Position, unit: Unit, types: readonly UnitOrderType[] = ACTIONS): boolean {
  return !choicesOf(position, unit, types).next().done;
}

/** The hexes at which the ships may fire now. */
export function navalTargets(position: Position): HexId[] {
  if (!isDue(position, 'naval') || navalPointsLeft(position) === 0) return [];
  const hexes = position.scenario.board.hexes.map(({ id }) => id).filter((hex) => !whyNotShell(position, hex));
  return hexes[0] && whyNot(position, { type: 'naval', hex: hexes[0], points: 1 }) ? [] : hexes;
}

/** 16.10 and 17.8: every barrage that may be fired or called for now. */
export function barrages(position: Position): OrderOf<'barrage'>[] {
  if (!isDue(position, 'barrage')) return [];
  const on = (battery: string, isTarget: (hex: HexId) => boolean): OrderOf<'barrage'>[] =>
    position.scenario.board.hexes
      .filter(({ id }) => isTarget(id))
      .map(({ id }) => ({ type: 'barrage', battery, hex: id }));
  return [
    ...batteriesIn(position)
      .filter((battery) => !whySilent(position, battery))
      .flatMap(({ id, side }) => on(id, (hex) => canShell(position, side, hex))),
    ...agenciesIn(position)
      .filter((agency) => !whyNoCall(position, agency))
      .flatMap((agency) => on(agency.id, (hex) => !whyNotAimedAt(position, agency, hex))),
  ];
}

export function placing({ kind, defence }: Work, hex: HexId): OrderOf<'place'> {
  return { type: 'place', marker: kind, hex, ...(defence && { defence }) };
}

/** The hexes in which a work may be placed now. */
export function sitesFor(position: Position, work: Work): HexId[] {
  return [...zoneFor(position.scenario, work.kind)].filter((hex) => !whyNot(position, placing(work, hex)));
}

/** The orders that would each take back a work, while works are being placed. */
export function liftings(position: Position): OrderOf<'lift'>[] {
  if (!isDue(position, 'lift')) return [];
  return position.state.markers.flatMap(({ kind, hex }) => (isWork(kind) ? { type: 'lift', marker: kind, hex } : []));
}

/** Is ending the phase all that is left, other than cancelling plots? */
export function hasNothingToDo(position: Position): boolean {
  if (whyNot(position, { type: 'end' }) || isDue(position, 'place')) return false;
  if (position.state.units.some((unit) => canAct(position, unit))) return false;
  return navalTargets(position).length === 0 && barrages(position).length === 0;
}
