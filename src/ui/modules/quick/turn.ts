/** 18.3: where a side's turn stands, and the words for that. */
import { canAct, reachIn, type UnitOrderType } from '../../../game/choices.ts';
import { quickOf, rulesOf } from '../../../modules/quick/battle.ts';
import type { GameEvent } from '../../../rules/events.ts';
import { unitOf } from '../../../rules/lookup.ts';
import type { Position, Unit } from '../../../rules/state.ts';
import { enemyOf } from '../../../scenario/vocabulary.ts';
import type { Line } from '../../../words/log.ts';
import { capitalised, counted, either } from '../../../words/terms.ts';
import type { Draft } from '../../orders/draft.ts';
import type { Ask } from '../../session/snapshot.ts';
import type { Prompt } from '../../words/prompt.ts';
import { enemyRecap, missesIn, type Recap, stretchOf } from '../../words/recap.ts';
import type { Ending } from '../aides.ts';
import { shotOffers } from './blasting.ts';
import { shotsFrom } from './moves.ts';

/** The unit whose order is under way, if it can do any more. */
export function unitInHand(position: Position): Unit | undefined {
  return position.state.units.find((unit) => unit.duty === 'active' && canAct(position, unit));
}

export function isTurnFresh(position: Position): boolean {
  return quickOf(position).ordersLeft === rulesOf(position).orders;
}

/** Fuel with no enemy near it does not count. */
function hasTarget(position: Position, unit: Unit): boolean {
  return (
    canAct(position, unit, ['fire', 'assault', 'overrun']) ||
    shotOffers(position, unit).some(({ look }) => look === 'target')
  );
}

/** What the unit in hand would give up, if its order ended now. The barrage is not lost by waiting. */
export function wasteIn(position: Position): string | null {
  const unit = unitInHand(position);
  if (!unit) return null;
  if (canAct(position, unit, ['rally'])) return `${unit.name} could still heal`;
  return hasTarget(position, unit) ? `${unit.name} could still attack` : null;
}

export function ending(position: Position): Ending {
  const { ordersLeft } = quickOf(position);
  const isAnyoneReady = position.state.units.some((unit) => unit.duty === 'ready' && canAct(position, unit));
  const waste = isAnyoneReady ? `You have ${counted(ordersLeft, 'order')} left` : wasteIn(position);
  return { label: 'End the turn', waste: waste && `${waste}.` };
}

function pickedHint(position: Position, unit: Unit): string {
  const [isLast, isInHand] = [quickOf(position).ordersLeft === 0, unit.duty === 'active'];
  const next = isLast ? 'end the turn' : 'pick another unit';
  if (!canAct(position, unit)) return `${unit.name} can do nothing now. ${capitalised(next)}.`;
  const may = (...types: UnitOrderType[]): boolean => canAct(position, unit, types);
  const ways = [
    may('move') && (isInHand ? 'move on' : 'move to a numbered hex'),
    hasTarget(position, unit) ? 'choose a ringed target' : may('shoot') && !may('move') && 'shoot at fuel',
    may('rally') && 'heal a neighbour',
    may('load', 'unload') && 'use the button on its card',
    isInHand && may('bombard') && 'call the barrage',
    isInHand && next,
  ].filter((way) => way !== false);
  const hasShot = reachIn(position, unit).some(
    ({ path }) => shotsFrom(position, { type: 'move', unit: unit.id, path }).length > 0,
  );
  const after = hasShot ? ' From a dashed hex it has a shot.' : '';
  return `${capitalised(either(ways) || 'call the barrage')}.${after}`;
}

function hintFor(position: Position, { tool, attack, units: [picked] }: Draft, usual: string): string {
  if (attack) return `Confirm it below, or choose another ${tool ? 'hex' : 'target'}.`;
  if (tool === 'bombard') return 'Aim the barrage at a bright hex, in sight or not. It hurts friend and foe.';
  if (tool) return usual;
  if (picked) return pickedHint(position, unitOf(position, picked));
  const last = quickOf(position).ordersLeft === 0 && unitInHand(position);
  return last
    ? `${last.name} has the last order. Pick it, or end the turn.`
    : 'Pick a blue-framed unit. It may move, and then take one action.';
}

export function prompt({ position, side }: Ask, draft: Draft, usual: Prompt): Partial<Prompt> {
  const { ordersLeft } = quickOf(position);
  const left = ordersLeft > 0 ? `${counted(ordersLeft, 'order')} left` : 'the last order';
  return { title: `${position.scenario.sides[side]}: ${left}`, hint: hintFor(position, draft, usual.hint) };
}

/** All that has happened since the side's last turn, the news first. */
export function recap({ position, side }: Ask, events: readonly GameEvent[], lines: readonly Line[]): Recap | null {
  const endOf = (whose: string): number =>
    events.findLastIndex((it) => it.type === 'player-turn-ended' && it.side === whose);
  if (!isTurnFresh(position) || endOf(enemyOf(side)) < 0) return null;
  const from =
    Math.max(
      endOf(side),
      events.findLastIndex(({ type }) => type === 'initiative-rolled'),
    ) + 1;
  const stretch = stretchOf(position, events, lines, from, events.length);
  const turn = enemyRecap(stretch, enemyOf(side));
  const isMove = ({ event }: Line): number => Number(event.type === 'moved');
  return { ...turn, lines: [...turn.lines, ...missesIn(stretch)].sort((a, b) => isMove(a) - isMove(b)) };
}
