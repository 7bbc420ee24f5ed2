import { hexesApart } from '../../hex/grid.ts';
import { whyNotFire } from '../../rules/direct-fire.ts';
import { isCliff, offRoadCost, stackBarrier } from '../../rules/ground.ts';
import { markerIn, markersIn } from '../../rules/lookup.ts';
import { pointsLeft, whyNotFreeToMove } from '../../rules/movement.ts';
import { whySpent } from '../../rules/obstacles.ts';
import type { Placed } from '../../rules/state.ts';
import { has } from '../../rules/units.ts';
import type { Hex } from '../../scenario/board.ts';
import { best } from '../advice.ts';
import { hedgeModifier, isFencedOff } from '../bocage/hedges.ts';
import { priceOfRound } from '../contacts/ammunition.ts';
import { isArtillery, isAssaulter, isOverrunner } from '../forces.ts';
import type { Field } from './field.ts';
import { shotAt } from './gunnery.ts';
import type { Mark } from './marks.ts';
import { isFreeToMove, type Post } from './posts.ts';
import type { Piece } from './reading.ts';
import { remembered } from './remembered.ts';
import { type Way, waysFor } from './routes.ts';

/** One way in which a unit could strike a mark this turn. */
export interface Offer {
  readonly unit: Placed;
  readonly role: 'fire' | 'overrun' | 'assault';
  readonly strength: number;
  /** What the unit gives up, in victory points. */
  readonly price: number;
  readonly from: Hex;
  /** 14.3: what it adds to the die of any attack that it joins. */
  readonly hedge: number;
  /** Null if it is there already. */
  readonly way: Way | null;
}

/** Every unit costs a little, so that none joins an attack that is as good without it. */
const THRIFT = 0.002;
/** The share of a kill that one assaulter gives up by going in over a hedge. */
const OVER_A_HEDGE = 0.08;

/** The clearing that a flail or an engineer could do where it stands, if it did nothing else. */
function workOf(field: Field, unit: Placed): number {
  const goal = field.plan.goals.get(unit);
  const isAtWork = has(unit, 'flail')
    ? markerIn(field.position, unit.hex, 'mines') !== undefined
    : goal?.task === 'breach' && goal.hex === unit.hex;
  return isAtWork ? field.judgement.breach * field.stake : 0;
}

/** 17.9: a unit is about 2 on the habits' scale, and a stake on this one. */
export function priceOfAmmunition({ position, stake }: Field, unit: Placed): number {
  return (priceOfRound(position, unit) * stake) / 2;
}

/** 3.5 and 5.4: firing costs a unit its move or its work, and gives it away. */
export function priceOfFiring(field: Field, { unit, at }: Piece): number {
  const { judgement, danger } = field;
  const { best: post, stay } = field.choiceOf(unit);
  const exposure = danger.staying(unit, at, true) - danger.staying(unit, at);
  const forgone = Math.max(post.merit - stay.merit, workOf(field, unit));
  return (
    THRIFT + priceOfAmmunition(field, unit) + judgement.forgone * forgone + judgement.exposure * Math.max(exposure, 0)
  );
}

/** The plot that a battery could make instead of firing directly. */
export function priceOfPlot({ side, judgement, stake, turnsToCome }: Field, unit: Placed): number {
  return isArtillery(unit) && turnsToCome[side] > 0
    ? (judgement.lostPlot * stake * Math.min(unit.type.attack, 40)) / 20
    : 0;
}

function priceOfPost(field: Field, unit: Placed, merit: number): number {
  return THRIFT + field.judgement.forgone * Math.max(field.choiceOf(unit).best.merit - merit, workOf(field, unit));
}

/** On the last turn a kill takes an objective only if somebody keeps a move in hand: the weakest who can get there. */
export function takerOf(field: Field, mark: Mark): Placed | undefined {
  const able = field.friends
    .map(({ unit }) => unit)
    .filter((unit) => unit.type.kind !== 'truck' && isFreeToMove(field, unit))
    .filter((unit) => field.goingOf(unit).turns(unit.hex, mark.at.id) * unit.type.move <= pointsLeft(unit) + 1e-6);
  return best(able, (unit) => -unit.type.attack);
}

function assaultsOn(field: Field, mark: Mark, able: readonly Piece[]): Offer[] {
  const sides = mark.at.neighbours.map((id) => field.board.hex(id)).filter((hex) => !isCliff(hex, mark.at));
  const near = able.filter(({ unit, at }) => hexesApart(at, mark.at) <= 2 * pointsLeft(unit) + 1);
  const offerFrom = (unit: Placed, hex: Hex): Offer[] => {
    const post: Post | undefined = field.choiceOf(unit).posts.get(hex);
    if (!post || isFencedOff(field.position, unit, hex.id, mark.at.id, 'assault')) return [];
    const hedge = hedgeModifier(field.board, hex, mark.at);
    const price = priceOfPost(field, unit, post.merit);
    return [{ unit, role: 'assault', strength: unit.type.attack, price, from: hex, hedge, way: post.way }];
  };
  const options = near.map(({ unit }) => sides.flatMap((hex) => offerFrom(unit, hex)));
  const cheapest = (offers: readonly Offer[]): Offer | undefined =>
    best(offers, ({ price, hedge }) => -price - hedge * OVER_A_HEDGE * mark.ifKilled);
  // 11.3: an engineer and an infantry unit rally in the hex that suits the two of them best.
  const pairs = sides.map((hex) =>
    ['engineer', 'infantry'].flatMap(
      (kind) => cheapest(options.flat().filter(({ from, unit }) => from === hex && unit.type.kind === kind)) ?? [],
    ),
  );
  const rally = best(
    pairs.filter((pair) => pair.length === 2),
    ([engineer, infantry]) => -(engineer?.price ?? 0) - (infantry?.price ?? 0),
  );
  return options.flatMap((offers) => offers.find((offer) => rally?.includes(offer)) ?? cheapest(offers) ?? []);
}

/** 11.1: the hex where an overrun from `from` would end, if the tank could afford it with so many points. */
function exitFor({ position, board, goingOf }: Field, tank: Placed, from: Hex, at: Hex, points: number): Hex | null {
  const beyond = at.around[from.around.indexOf(at.id)];
  const exit = beyond ? board.hex(beyond) : null;
  if (!exit || isCliff(from, at) || stackBarrier(position, tank, exit)) return null;
  const cost = offRoadCost(position, 'armour', from, at) + offRoadCost(position, 'armour', at, exit);
  const isOpen = goingOf(tank)
    .exitsFrom(at)
    .some(({ to }) => to === exit);
  return isOpen && cost <= points ? exit : null;
}

function overrunsOn(field: Field, mark: Mark, able: readonly Piece[], runsOf: (tank: Placed) => Way[]): Offer[] {
  const { position, judgement } = field;
  if (mark.at.terrain !== 'clear' || markersIn(position, mark.at.id).length > 0) return [];
  const near = able.filter(({ unit, at }) => hexesApart(at, mark.at) < pointsLeft(unit));
  return near.flatMap(({ unit, at }) => {
    const offers = [null, ...runsOf(unit)].flatMap((way): Offer[] => {
      const from = way?.to ?? at;
      if (hexesApart(from, mark.at) !== 1 || (way && markerIn(position, from.id, 'mines'))) return [];
      const exit = exitFor(field, unit, from, mark.at, pointsLeft(unit) - (way?.cost ?? 0));
      if (!exit || isFencedOff(position, unit, from.id, mark.at.id, 'overrun')) return [];
      const merit = field.choiceOf(unit).meritOf(exit) - judgement.dread * (way?.dread ?? 0);
      const strength = unit.type.attack * (way?.sure ?? 1);
      return [{ unit, role: 'overrun', strength, price: priceOfPost(field, unit, merit), from, hedge: 0, way }];
    });
    return best(offers, ({ price }) => -price) ?? [];
  });
}

/** Everything that the side could still do to each mark in this player turn. */
export function offersFor(field: Field): Map<Mark, Offer[]> {
  const { position, board, side, marks, friends, danger, turnsToCome } = field;
  const { phase, thisPhase } = position.state;
  const stage = ['fire', 'movement', 'assault'].findIndex((name) => phase.endsWith(name));
  const takers = turnsToCome[side] > 0 ? [] : marks.filter(({ ground }) => ground > 0).map((it) => takerOf(field, it));
  const free = friends.filter(({ unit }) => unit.status === 'ashore' && !takers.includes(unit));
  const firers = stage === 0 ? free.filter(({ unit }) => !whyNotFire(unit)) : [];
  const tanks = free.filter(
    ({ unit }) => stage < 2 && isOverrunner(unit) && !unit.done.savedOnRoad && !whyNotFreeToMove(unit),
  );
  const assaulters = free.filter(({ unit }) => isAssaulter(unit) && !unit.done.landed && !whySpent(unit, '11.2'));
  const priceOf = remembered((piece: Piece) => priceOfFiring(field, piece) + priceOfPlot(field, piece.unit));
  const runsOf = remembered((tank: Placed) =>
    isFreeToMove(field, tank) ? waysFor(field, tank, danger.entering(tank), true) : [],
  );

  const firesOn = (mark: Mark): Offer[] =>
    firers.flatMap((piece): Offer[] => {
      const strength = shotAt(board, piece.card, piece.at, mark.at)?.[mark.face] ?? 0;
      if (strength === 0) return [];
      const hedge = hedgeModifier(board, piece.at, mark.at);
      return [{ unit: piece.unit, role: 'fire', strength, price: priceOf(piece), from: piece.at, hedge, way: null }];
    });
  const offersOn = (mark: Mark): Offer[] => {
    const isOpenToFire = mark.byFire && !mark.hidden && !mark.units.some(({ id }) => thisPhase.firedAt.includes(id));
    const wasStormed = thisPhase.stormed.includes(mark.at.id);
    return [
      ...(isOpenToFire ? firesOn(mark) : []),
      ...(mark.byStorm && !wasStormed ? overrunsOn(field, mark, tanks, runsOf) : []),
      ...(mark.byStorm && !(wasStormed && stage === 2) ? assaultsOn(field, mark, assaulters) : []),
    ];
  };
  return new Map(
    marks.map((mark): [Mark, Offer[]] => [mark, offersOn(mark)]).filter(([, offers]) => offers.length > 0),
  );
}
