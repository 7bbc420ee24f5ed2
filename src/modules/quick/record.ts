import type { Draft } from 'immer';
import type { HexId } from '../../hex/id.ts';
import type { GameEvent } from '../../rules/events.ts';
import type { Unit } from '../../rules/state.ts';
import { FRESH_PHASE } from '../../rules/state-parts.ts';
import { change, unit, type Writing } from '../../rules/writing.ts';
import type { UnitId } from '../../scenario/scenario.ts';
import { enemyOf, SIDES, sideOf } from '../../scenario/vocabulary.ts';
import { rulesOf } from './battle.ts';
import type { Duty, Quick } from './facts.ts';

function detail(at: Writing, wanted: (it: Unit) => boolean, duty: Duty): void {
  change(at, wanted, (it) => Object.assign(it, { duty }));
}

/** 18.3: the next unit may attack the same target. */
function finish(at: Writing, ids: readonly UnitId[]): void {
  Object.assign(at.draft, { thisPhase: FRESH_PHASE });
  detail(at, ({ id }) => ids.includes(id), 'done');
}

function recordTurn(at: Writing, quick: Draft<Quick>, event: GameEvent): void {
  switch (event.type) {
    case 'initiative-rolled':
      Object.assign(quick, { alliedDie: event.side === 'allied' ? event.die : null, first: event.first });
      return;
    case 'phase-began':
      if (!event.phase.endsWith('.orders')) return;
      quick.ordersLeft = rulesOf(at).orders;
      detail(at, ({ side }) => side === sideOf(event.phase), 'ready');
      return;
    case 'ordered':
      quick.ordersLeft = Math.max(quick.ordersLeft - 1, 0);
      if (quick.ordersLeft === 0) detail(at, ({ duty }) => duty === 'ready', 'idle');
      detail(at, ({ duty }) => duty === 'active', 'done');
      unit(at, event.unit).duty = 'active';
      return;
    case 'orders-set':
      if (quick.ordersLeft === 0) detail(at, ({ side, duty }) => side === event.side && duty === 'idle', 'ready');
      if (event.orders === 0) detail(at, ({ duty }) => duty === 'ready', 'idle');
      quick.ordersLeft = event.orders;
      return;
    case 'player-turn-ended':
      quick.ordersLeft = 0;
      detail(at, ({ duty }) => duty !== 'idle', 'idle');
      return;
    case 'fired':
    case 'assaulted':
    case 'overran':
      finish(at, event.units);
      return;
    case 'unloaded':
      finish(at, [event.unit, event.carrier]);
      return;
    case 'healed':
      finish(at, [event.by]);
      return;
    case 'shot-at-dump':
    case 'barrage-called':
      finish(at, [event.unit]);
  }
}

function recordFlags({ flags }: Draft<Quick>, event: GameEvent): void {
  if (!flags) return;
  switch (event.type) {
    case 'flag-taken':
      flags[event.side] = { hex: event.hex, bearer: event.unit };
      return;
    case 'flag-dropped':
    case 'flag-returned':
      flags[event.side] = { hex: event.hex, bearer: null };
      return;
    case 'moved':
    case 'deployed':
      for (const side of SIDES) if (flags[side].bearer === event.unit) flags[side].hex = event.hex;
  }
}

function recordGround(at: Writing, quick: Draft<Quick>, event: GameEvent): void {
  const scorch = (...hexes: HexId[]): void => {
    quick.scorched = [...new Set([...quick.scorched, ...hexes])];
  };
  switch (event.type) {
    case 'crossroads-scored':
      quick.tally[event.side] = event.points;
      return;
    case 'dump-damaged':
      quick.tally[enemyOf(event.side)] = event.damage;
      return;
    case 'fuel-exploded':
      quick.fuel = quick.fuel.filter((hex) => hex !== event.hex);
      scorch(event.hex);
      return;
    case 'barrage-called':
      quick.hasBarrage[unit(at, event.unit).side] = false;
      return;
    case 'barrage-burst':
      scorch(event.hex, ...event.hexes);
      return;
    case 'kit-used':
      quick.kits = quick.kits.filter((hex) => hex !== event.hex);
      return;
    case 'stores-set':
      quick[event.stores] = quick[event.stores].filter((hex) => hex !== event.hex);
      if (event.areThere) quick[event.stores].push(event.hex);
      return;
    case 'broke-through':
      quick.brokeThrough.push(event.unit);
  }
}

export function record(at: Writing, event: GameEvent): void {
  const quick = at.draft.quick as Draft<Quick>;
  recordTurn(at, quick, event);
  recordFlags(quick, event);
  recordGround(at, quick, event);
}
