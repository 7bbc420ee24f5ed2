import type { Draft } from 'immer';
import type { GameEvent } from '../../rules/events.ts';
import type { Unit } from '../../rules/state.ts';
import { NO_DEEDS } from '../../rules/state-parts.ts';
import { change, unit, type Writing } from '../../rules/writing.ts';
import type { UnitId } from '../../scenario/scenario.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import type { Activation, Bag } from './facts.ts';

export const READY: Activation = { stage: 'ready', hasActed: false, isHit: false, rallies: 0 };

/** 16.8: twice a round, or once if he acts. */
export function ralliesLeft({ activation = READY }: Unit): number {
  return Math.max((activation.hasActed ? 1 : 2) - activation.rallies, 0);
}

function mark(at: Writing, ids: readonly UnitId[], marks: Partial<Activation>): void {
  for (const id of ids) Object.assign(unit(at, id).activation as Draft<Activation>, marks);
}

function restage(at: Writing, wanted: (it: Unit) => boolean, from: Activation['stage'], to: Activation['stage']): void {
  change(
    at,
    (it) => it.activation?.stage === from && wanted(it),
    ({ activation }) => Object.assign(activation as Draft<Activation>, { stage: to }),
  );
}

/** A passenger does not wait, because its carrier may set it down. */
function takeToken(at: Writing, side: Side, acting: Bag['acting']): void {
  (at.draft.bag as Draft<Bag>).acting = acting;
  restage(at, (it) => it.side === side && !it.carrier, 'ready', 'waiting');
}

/** 16.5: a hit ends an activation, and spoils a round's rest. */
function hit(at: Writing, ids: readonly UnitId[]): void {
  mark(at, ids, { isHit: true });
  restage(at, ({ id }) => ids.includes(id), 'active', 'spent');
}

function command(at: Writing, id: UnitId, by: UnitId): void {
  const { acting } = at.state.bag as Bag;
  const hasTimeLeft = ralliesLeft(unit(at, id)) > 0;
  restage(at, (it) => it.id === id, 'in-cover', hasTimeLeft ? (acting ? 'waiting' : 'ready') : 'spent');
  const commander = unit(at, by).activation as Draft<Activation>;
  if (++commander.rallies > 1 && commander.stage !== 'in-cover') commander.stage = 'spent';
}

function recordRound(at: Writing, bag: Draft<Bag>, event: GameEvent): void {
  switch (event.type) {
    case 'turn-began':
      Object.assign(bag, { drawn: null, isFirstDraw: true, skipped: { allied: 0, german: 0 }, haveShipsFired: false });
      for (const battery of bag.batteries) battery.hasFired = false;
      return;
    case 'player-turn-ended':
      change(
        at,
        (it) => it.side === event.side && it.activation !== READY,
        (it) => Object.assign(it, { activation: READY }),
      );
      return;
    case 'token-drawn':
      Object.assign(bag, { drawn: event.token, isFirstDraw: false });
      return;
    case 'token-skipped':
      bag.skipped[event.side]++;
      return;
    case 'activation-ended':
      Object.assign(bag, { drawn: null, acting: null });
      restage(at, () => true, 'waiting', 'ready');
      restage(at, () => true, 'active', 'spent');
      return;
    case 'naval-called':
      bag.haveShipsFired = true;
      if (bag.drawn === 'allied') takeToken(at, 'allied', 'ships');
      return;
    case 'barrage-fired':
    case 'resupplied': {
      const battery = bag.batteries.find(({ id }) => id === event.battery);
      if (!battery) return;
      if (event.type === 'resupplied') battery.rounds = event.rounds;
      else Object.assign(battery, { rounds: Math.max(battery.rounds - 1, 0), hasFired: true });
      if (event.type === 'barrage-fired' && bag.drawn && bag.drawn !== 'timer') takeToken(at, bag.drawn, 'battery');
    }
  }
}

export function record(at: Writing, event: GameEvent): void {
  switch (event.type) {
    case 'activated':
      takeToken(at, unit(at, event.unit).side, 'unit');
      mark(at, [event.unit], { stage: 'active', hasActed: true });
      return;
    case 'fired':
    case 'fired-as-registered':
    case 'assaulted':
    case 'overran':
      mark(at, event.units, { stage: 'spent' });
      return;
    case 'plotted':
    case 'demolished':
    case 'clearing-tried':
    case 'loaded':
    case 'unloaded':
    case 'charge-cut':
      mark(at, [event.unit], { stage: 'spent' });
      return;
    // 3.10: whom the referee brings in waits for a token like the rest.
    case 'unit-added':
    case 'freed': {
      const { acting, drawn } = at.state.bag as Bag;
      const newcomer = at.draft.units.find(({ id }) => id === event.unit);
      if (acting && newcomer?.side === drawn && newcomer.activation?.stage === 'ready')
        newcomer.activation = { ...newcomer.activation, stage: 'waiting' };
      return;
    }
    // The night's deeds take no token.
    case 'charge-laid':
    case 'rally-tried':
      restage(at, ({ id }) => id === event.unit, 'active', 'spent');
      return;
    case 'opportunity-fired':
      if (at.state.turn === 0) return;
      mark(at, event.units, { stage: 'spent', hasActed: true });
      for (const id of event.units) unit(at, id).forfeit = false;
      return;
    case 'attack-resolved':
      if (event.result !== '-' && at.state.turn > 0) hit(at, event.attack.targets);
      return;
    case 'dispersed':
      if (at.state.turn > 0) hit(at, [event.unit]);
      return;
    case 'took-cover':
      mark(at, [event.unit], { stage: 'in-cover' });
      return;
    case 'activation-set': {
      const { acting, drawn } = at.state.bag as Bag;
      const set = unit(at, event.unit);
      const isReady = event.stage === 'ready';
      const stage = isReady && acting && set.side === drawn ? 'waiting' : event.stage;
      mark(at, [event.unit], { stage, hasActed: event.stage === 'spent' });
      if (isReady) set.done = NO_DEEDS;
      return;
    }
    case 'commanded':
      command(at, event.unit, event.by);
      return;
    default:
      recordRound(at, at.draft.bag as Draft<Bag>, event);
  }
}
