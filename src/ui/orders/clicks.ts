import { canAct, firersAt, moverIn, placing, withAllHelp } from '../../game/choices.ts';
import { isDue, whyNot } from '../../game/legality.ts';
import type { HexId } from '../../hex/id.ts';
import { whyNotClose } from '../../rules/close-combat.ts';
import { targetsWith } from '../../rules/direct-fire.ts';
import { whyClosed } from '../../rules/ground.ts';
import { idsOf, markerIn, placedOf, stackIn, unitOf } from '../../rules/lookup.ts';
import { whyNotSetOff } from '../../rules/movement.ts';
import { navalPointsLeft } from '../../rules/naval.ts';
import { opportunityFirers } from '../../rules/opportunity-fire.ts';
import type { Order } from '../../rules/orders.ts';
import { routesOf } from '../../rules/reach.ts';
import { firstRefusal, no, type Refusal } from '../../rules/refusal.ts';
import type { Placed, Position, Unit } from '../../rules/state.ts';
import { fullHex, has } from '../../rules/units.ts';
import type { UnitId } from '../../scenario/scenario.ts';
import { askAides } from '../modules/aides.ts';
import type { Ask } from '../session/snapshot.ts';
import {
  type Action,
  aiming,
  type Draft,
  isAlone,
  type JointAttack,
  NOTHING_PICKED,
  picking,
  strongestFirst,
  withToggled,
} from './draft.ts';
import { asPlanned, isPlanning, waveInView } from './free-setup.ts';
import { hexAttacked, type Offer } from './offers.ts';

export interface Choice {
  readonly label: string;
  readonly action: Action;
  readonly unit?: Unit;
}

/** What a click comes to: one thing, a choice between several, or a reason why nothing. */
export type Meaning =
  | { readonly action: Action }
  | { readonly choices: readonly Choice[] }
  | { readonly refusal: Refusal; readonly order?: Order };

/** Everyone who is in an attack, or could be. */
export function couldJoin(position: Position, attack: JointAttack): UnitId[] {
  const mover = moverIn(position);
  if (mover) return idsOf(opportunityFirers(position, mover));
  if (attack.type === 'fire') {
    const named = attack.targets.map((id) => placedOf(position, id));
    return [...new Set([...idsOf(firersAt(position, targetsWith(position, named))), ...attack.units])];
  }
  const around = position.scenario.board.hex(attack.hex).neighbours.flatMap((hex) => stackIn(position, hex));
  const { side } = stackIn(position, attack.hex)[0] as Placed;
  return idsOf(around.filter((unit) => unit.side !== side && !whyNotClose(position, { ...attack, units: [unit.id] })));
}

export function withEveryone(position: Position, attack: JointAttack): JointAttack {
  const units = couldJoin(position, attack);
  return attack.type === 'fire' ? { ...attack, units } : withAllHelp(position, { ...attack, units: units.slice(0, 1) });
}

const oneOf = (choices: readonly Choice[]): Meaning => (choices.length === 1 ? (choices[0] as Choice) : { choices });

function joiningMeaning(position: Position, attack: JointAttack, friends: readonly Placed[]): Meaning {
  const able = couldJoin(position, attack);
  const joiners = friends.filter(({ id }) => able.includes(id));
  const redraft = (units: readonly UnitId[]): Action => ({ draft: aiming({ ...attack, units: [...units] }) });
  const choices = joiners.map((unit): Choice => {
    const verb = isAlone(position, attack) ? 'Use' : attack.units.includes(unit.id) ? 'Leave out' : 'Add';
    return { label: `${verb} ${unit.name}`, unit, action: redraft(withToggled(position, attack, unit.id).units) };
  });
  const missing = idsOf(joiners).filter((id) => !attack.units.includes(id));
  if (missing.length > 1 && !isAlone(position, attack))
    choices.unshift({ label: 'Add them all', action: redraft([...attack.units, ...missing]) });
  const refusal = choices.length > 0 ? null : whyNot(position, { ...attack, units: idsOf(friends).slice(0, 1) });
  const units = [...new Set([...attack.units, ...idsOf(friends).slice(0, 1)])];
  return refusal ? { refusal, order: { ...attack, units } } : oneOf(choices);
}

/** Clicks go round a stack, those who can act first, and then let go of it. */
function nextInStack(position: Position, draft: Draft, friends: readonly Placed[], adding: boolean): Draft {
  const able = friends.filter((unit) => canAct(position, unit));
  const round = idsOf(strongestFirst(able.length > 0 ? able : friends));
  if (adding) {
    const unpicked = round.find((id) => !draft.units.includes(id));
    return picking(position, unpicked ? [...draft.units, unpicked] : draft.units.filter((id) => !round.includes(id)));
  }
  const next = round[draft.units.length === 1 ? round.indexOf(draft.units[0] as UnitId) + 1 : 0];
  return next ? picking(position, [next]) : NOTHING_PICKED;
}

function whyNotGo(position: Position, unit: Unit, hex: HexId): Refusal | null {
  const tireless = { ...unit, type: { ...unit.type, move: 4 * position.scenario.board.hexes.length } };
  const path = routesOf(position, tireless).find((route) => route.hex === hex)?.path;
  if (path) return whyNot(position, { type: 'move', unit: unit.id, path });
  const beside = unit.hex !== null && position.scenario.board.distance(unit.hex, hex) === 1;
  return (
    whyNotSetOff(position, unit) ??
    whyClosed(position, unit, beside ? unit.hex : 'anywhere', hex) ??
    no('4.5', `No way is open for ${unit.name} to reach ${hex} this turn.`)
  );
}

/** The order that the player most likely meant by a click that offers nothing. */
function likelyOrder(position: Position, draft: Draft, lead: Unit, hex: HexId): Order | null {
  const [unit, units] = [lead.id, [...draft.units]];
  const enemy = stackIn(position, hex).findLast(({ side }) => side !== lead.side);
  if (isDue(position, 'assign')) return { type: 'assign', unit, turn: waveInView(position, draft), hex };
  const type = (['deploy', 'stage', 'land'] as const).find((it) => isDue(position, it));
  if (type || draft.tool === 'plot') return { type: type ?? 'plot', unit, hex };
  const likely: (Order | false | undefined)[] = [
    enemy && { type: 'fire', units, targets: [enemy.id] },
    has(lead, 'avre') && markerIn(position, hex, 'block') && { type: 'demolish', unit, hex },
    enemy && { type: 'assault', units, hex },
    enemy && lead.type.kind === 'armour' && { type: 'overrun', units, hex },
    has(lead, 'bridgelayer') && markerIn(position, hex, 'trench') && { type: 'bridge', unit, hex },
  ];
  return likely.find((order) => order && isDue(position, order.type)) || null;
}

function whyNothingAt(position: Position, draft: Draft, hex: HexId): Refusal | null {
  const meant = askAides(position, (aide) => aide.meant?.(draft, hex, position));
  if (meant) return whyNot(position, meant);
  if (draft.tool === 'naval') return whyNot(position, { type: 'naval', hex, points: 1 });
  if (draft.work) return whyNot(position, placing(draft.work, hex));
  const units = draft.units.map((id) => unitOf(position, id));
  const [lead] = units;
  if (!lead) return null;
  const order = likelyOrder(position, draft, lead, hex);
  if (order) return whyNot(position, order);
  if (!isDue(position, 'move') || draft.attack) return null;
  return firstRefusal(units, (unit) => whyNotGo(position, unit, hex)) ?? fullHex(position, hex);
}

/** What a referee would be allowing, if a refused click were let through. */
function refusedOrder(position: Position, draft: Draft, hex: HexId): Order | undefined {
  const [unit] = draft.units;
  const meant = askAides(position, (aide) => aide.meant?.(draft, hex, position));
  if (meant) return meant;
  if (draft.tool === 'naval') return { type: 'naval', hex, points: navalPointsLeft(position) };
  if (draft.work) return placing(draft.work, hex);
  return unit
    ? (likelyOrder(position, draft, unitOf(position, unit), hex) ?? { type: 'move', unit, path: [hex] })
    : undefined;
}

function lossMeaning(position: Position, friends: readonly Placed[]): Meaning | null {
  const choices = friends
    .map((unit) => ({ label: `Lose ${unit.name}`, unit, action: { order: { type: 'lose', unit: unit.id } as const } }))
    .filter(({ action }) => !whyNot(position, action.order));
  return choices.length > 0 ? { choices } : null;
}

/** `adding` is a click with Shift held. */
export function meaningOf(
  ask: Ask | null,
  draft: Draft,
  offers: readonly Offer[],
  hex: HexId,
  adding: boolean,
): Meaning {
  const look: Meaning = { action: { draft: { ...NOTHING_PICKED, hex, wave: draft.wave } } };
  if (draft.tool === 'sight') return { action: { draft: { ...draft, hex } } };
  if (!ask) return look;
  const { position, side, kind } = ask;
  const { attack } = draft;
  const shown = isPlanning(position) ? asPlanned(position, waveInView(position, draft)) : position;
  const friends = stackIn(shown, hex).filter((unit) => unit.side === side);
  if (kind === 'overstack') return lossMeaning(position, friends) ?? look;

  if (attack && hex === ('units' in attack ? hexAttacked(position, attack) : attack.hex)) {
    return { action: { order: attack } };
  }
  if (attack && 'units' in attack && friends.length > 0) return joiningMeaning(position, attack, friends);
  if (kind === 'opportunity-fire') return { action: { draft } };
  if (kind === 'take-cover') return look;

  const here = offers.filter((offer) => offer.hex === hex);
  const picksFriend = friends.length > 0 && !draft.tool;
  const isPlacing = draft.units.some((id) => unitOf(shown, id).status === 'waiting') && !isDue(position, 'move');
  if (picksFriend && !isPlacing && (adding || here.length === 0))
    return { action: { draft: nextInStack(position, draft, friends, adding) } };
  if (here.length > 0) {
    const others =
      (isDue(position, 'move') && !draft.tool) || draft.tool === 'plot'
        ? friends.filter((unit) => canAct(position, unit))
        : [];
    const picks = others.map((unit) => ({
      label: `Pick ${unit.name}`,
      unit,
      action: { draft: picking(position, [unit.id]) },
    }));
    return oneOf([...here, ...picks]);
  }
  const refusal = whyNothingAt(position, draft, hex);
  return refusal ? { refusal, order: refusedOrder(position, draft, hex) } : look;
}
