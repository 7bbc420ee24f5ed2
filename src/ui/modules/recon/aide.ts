import { canAct, choicesOf, moverIn } from '../../../game/choices.ts';
import { whyNot } from '../../../game/legality.ts';
import { MINUTES_AN_ACTION, minutesLeft, reconOf } from '../../../modules/recon/clock.ts';
import { isHome, NEEDS_TO_RALLY, patrolsStillOut } from '../../../modules/recon/patrols.ts';
import { fallsAtOnce } from '../../../modules/recon/registered-fire.ts';
import { isNight, isPatrol } from '../../../modules/recon/rule-hooks.ts';
import { hexesSearched } from '../../../modules/recon/scouting.ts';
import type { GameEvent } from '../../../rules/events.ts';
import { isPlaced, placedOf, unitOf } from '../../../rules/lookup.ts';
import type { Order } from '../../../rules/orders.ts';
import type { Position, Unit } from '../../../rules/state.ts';
import type { Line } from '../../../words/log.ts';
import { either, listed } from '../../../words/terms.ts';
import type { Deed } from '../../orders/deeds.ts';
import { type Action, type Draft, picking } from '../../orders/draft.ts';
import type { Remark } from '../../orders/preview.ts';
import type { Ask } from '../../session/snapshot.ts';
import type { Prompt } from '../../words/prompt.ts';
import type { Recap } from '../../words/recap.ts';
import type { Aide, Ending } from '../aides.ts';
import { chanceOn } from '../odds.ts';
import { homewardDeed, isTimeShort, minutesHome } from './homeward.ts';
import { PatrolsCard } from './PatrolsCard.tsx';
import { triesAgain, tryOffers } from './tries.ts';

function deeds(position: Position, unit: Unit): Deed[] {
  if (!isNight(position) || !isPlaced(unit)) return [];
  const deed = (label: string, action: Action): Deed => ({ label, action, refusal: null });
  const tool = (it: Draft['tool']): Action => ({ draft: { ...picking(position, [unit.id]), tool: it } });
  const rally: Order = { type: 'rally', unit: unit.id };
  const home = isPatrol(unit) && isHome(unit) ? [deed('Report in', { order: { type: 'return', unit: unit.id } })] : [];
  if (!whyNot(position, rally)) return [deed(`Rally (${chanceOn(NEEDS_TO_RALLY)})`, { order: rally }), ...home];
  if (!isPatrol(unit)) return [];
  return [
    deed('Spot', tool('spot')),
    deed('Register a target', tool('register')),
    ...(isHome(unit) ? home : [homewardDeed(position, unit)]),
  ];
}

const SENTRIES = {
  moving: 'The sentries then roll two dice, and have a shot on two 5s or 6s.',
  still: 'If it fails, the sentries roll three dice.',
};

function remarks(position: Position, order: Order): Remark[] {
  if (!isNight(position)) return [];
  if (order.type === 'spot' || order.type === 'register') {
    const gain = order.type === 'spot' ? 'Success searches the ringed hexes.' : 'Success registers it for the guns.';
    return [{ text: `${gain} ${SENTRIES.still}` }];
  }
  if (order.type !== 'move') return [];
  const there = { ...unitOf(position, order.unit), hex: order.path.at(-1) ?? null, status: 'ashore' as const };
  const back = isPatrol(there) ? minutesHome(position, there) : 0;
  const isTooFar = back > minutesLeft(position) - MINUTES_AN_ACTION;
  const held = order.path.find((hex) => reconOf(position).chips.some((chip) => chip.hex === hex));
  return [
    { text: SENTRIES.moving },
    ...(held ? [{ text: `Someone is in ${held}, so it will be stopped short, and shot at.`, isWarning: true }] : []),
    ...(isTooFar ? [{ text: 'From there it cannot be home by dawn.', isWarning: true }] : []),
  ];
}

function patrolsCanAct(position: Position): boolean {
  return position.state.units.filter(isPatrol).some((it) => canAct(position, it));
}

function hintFor(position: Position, { tool, units: [picked] }: Draft): string {
  if (tool === 'spot') return 'Choose a lit hex. Success searches it, and the hexes round it that the patrol sees.';
  if (tool === 'register') return 'Choose a lit hex. By day your guns can fire on it at once, with no observer.';
  if (isTimeShort(position, patrolsStillOut(position)))
    return 'Time is short. A patrol that is not home by dawn is lost.';
  const unit = picked ? unitOf(position, picked) : null;
  if (unit?.dispersed) return `${unit.name} is dispersed, and must rally before it does anything else.`;
  if (!unit && !patrolsCanAct(position))
    return 'The patrols are done. Wait for dawn, or use the time to send up sappers.';
  const choice = !unit
    ? 'Pick a patrol'
    : unit.hex
      ? 'Choose a numbered hex, or a button on its card'
      : 'Choose a numbered hex to set out';
  return `${choice}. Each move or try takes ${MINUTES_AN_ACTION} minutes.`;
}

/** 15.11: by day, a reminder of what the guns can do with the night's work. */
function gunsHint(position: Position, { tool, units, attack }: Draft): Partial<Prompt> | null {
  const plots = position.state.units.flatMap((unit) => [...choicesOf(position, unit, ['plot'])]);
  const atOnce = plots.filter((order) => order.type === 'plot').filter((order) => fallsAtOnce(position, order));
  const [first] = atOnce;
  if (!first || attack) return null;
  if (tool === 'plot') return { hint: 'Fire on a registered hex falls at once. A plot on any other falls next turn.' };
  if (tool || units.length > 0) return null;
  const hexes = either([...new Set(atOnce.filter(({ unit }) => unit === first.unit).map(({ hex }) => hex))]);
  return { hint: `Pick a unit or a ringed target. ${unitOf(position, first.unit).name} can shell ${hexes} at once.` };
}

function prompt({ position, side }: Ask, draft: Draft): Partial<Prompt> | null {
  if (!isNight(position))
    return side === 'allied' && reconOf(position).registrations.length > 0 ? gunsHint(position, draft) : null;
  const mover = moverIn(position);
  if (!mover)
    return {
      title: 'Night patrol',
      ...(draft.tool !== 'sight' && { hint: hintFor(position, draft) }),
    };
  const { post } = reconOf(position);
  const hint = post
    ? `${mover.name} has walked into your post in ${post}. One unit there may fire, at no cost to its turn.`
    : `The sentries have seen ${mover.name} in ${mover.hex}. One unit may fire, at no cost to its turn, but a patrol that survives will know where it is.`;
  return { title: 'A sighting', hint };
}

function ending(position: Position): Ending | null {
  if (!isNight(position)) return null;
  const out = patrolsStillOut(position).map(({ name }) => name);
  const isOver = !patrolsCanAct(position);
  const unused = isOver ? null : `The patrols still have ${minutesLeft(position)} minutes.`;
  const waste =
    out.length > 0
      ? `${listed(out)} would be lost, with all that ${out.length > 1 ? 'they carry' : 'it carries'}.`
      : unused;
  return { label: 'Wait for dawn', waste, isUnusual: !isOver };
}

/** By night, how the last action went; and at the first decision after it, what the night brought. */
function recap({ position, side }: Ask, events: readonly GameEvent[], lines: readonly Line[]): Recap | null {
  const from = events.findLastIndex(({ type }) => type === (isNight(position) ? 'time-passed' : 'dawn-broke'));
  const hasMovedOn = events
    .slice(from)
    .some((it) =>
      it.type === 'activation-ended' ? it.side === side : it.type === 'phase-began' && it.phase === 'allied.movement',
    );
  if (side !== 'allied' || from < 0 || hasMovedOn || position.state.turn > 1) return null;
  const since = lines.filter(
    ({ index, weight }) => index > from && (isNight(position) ? weight !== 'phase' : weight === 'news'),
  );
  if (since.length === 0) return null;
  return { title: isNight(position) ? 'The last five minutes' : 'Dawn', summary: '', lines: since };
}

export const AIDE: Aide = {
  Card: PatrolsCard,
  deeds,
  remarks,
  prompt,
  ending,
  recap,
  opening({ position, kind }, picked) {
    if (!isNight(position) || kind !== 'orders') return null;
    const candidates = [...picked.map((id) => unitOf(position, id)), ...position.state.units.filter(isPatrol)];
    const unit = candidates.find((it) => canAct(position, it));
    return picking(position, unit ? [unit.id] : []);
  },
  offers(position, { tool, units: [lead] }, usual) {
    if ((tool === 'spot' || tool === 'register') && lead) return tryOffers(position, unitOf(position, lead), tool);
    return usual.map((it) =>
      it.order.type === 'plot' && fallsAtOnce(position, it.order)
        ? { ...it, tag: it.tag ?? 'Registered', label: it.label.replace('Plot fire', 'Fire') }
        : it,
    );
  },
  meant: ({ tool, units: [unit] }, hex) =>
    (tool === 'spot' || tool === 'register') && unit ? { type: tool, unit, hex } : null,
  preview(position, order) {
    if (order.type !== 'spot' && order.type !== 'register') return null;
    const hexes = order.type === 'spot' ? hexesSearched(position, order) : [order.hex];
    return { kind: 'deed', hexes, arrow: [placedOf(position, order.unit).hex, order.hex] };
  },
  forecast: (position, order, usual) =>
    order.type === 'plot' && fallsAtOnce(position, order)
      ? { ...usual(), atOnce: 'The hex is registered, so it falls at once and on target.' }
      : null,
  commands(play, { position, kind }, usual) {
    const [again, ...others] = isNight(position) && kind === 'orders' ? triesAgain(play, position) : [];
    return again ? [again, ...others, ...usual] : usual;
  },
};
