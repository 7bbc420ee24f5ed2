import { moverIn } from '../../game/choices.ts';
import { hexesBeside } from '../../hex/hexside.ts';
import type { HexId } from '../../hex/id.ts';
import { DIE_FACES } from '../../rules/dice.ts';
import type { GameEvent } from '../../rules/events.ts';
import { driftedHex } from '../../rules/landing.ts';
import { findUnit, unitOf } from '../../rules/lookup.ts';
import { nextWave } from '../../rules/staging.ts';
import type { Position } from '../../rules/state.ts';
import type { Board } from '../../scenario/board.ts';
import { stagingArea } from '../../scenario/sectors.ts';
import { hexOf } from '../../words/narrate.ts';
import type { Beat } from '../session/snapshot.ts';
import { centreOf, type Rect, sheetOf } from './geometry.ts';
import { boxRound } from './viewport.ts';

/** With a hex to spare on every side. */
export function boxOf(board: Board, hexes: readonly HexId[]): Rect {
  return boxRound(
    hexes.map((hex) => centreOf(board.hex(hex))),
    1,
  );
}

/** These come in dozens, all over the map, so the view does not chase them. */
const QUIET = ['staged', 'work-placed', 'contact-placed', 'attack-due', 'smoke-lifted', 'flare-died'];

/** These name no hex, and happen wherever their unit stands. */
const ON_THE_SPOT = ['activated', 'took-cover', 'commanded', 'rally-tried', 'caught-sight', 'healed', 'shelter-tried'];

function hexesOf(position: Position, event: GameEvent): HexId[] {
  if (QUIET.includes(event.type)) return [];
  if ('hexside' in event) return hexesBeside(event.hexside);
  const unit = ON_THE_SPOT.includes(event.type) && 'unit' in event && event.unit;
  const hex = unit ? findUnit(position, unit)?.hex : hexOf(event);
  return hex ? [hex] : [];
}

/** The hexes that must be in view to follow a beat and the procedure that it leaves under way. None for the player's own plain order. */
export function sceneOf(position: Position, { events, ms, unprompted }: Beat): HexId[] {
  const [top] = position.state.pending;
  const mover = moverIn(position);
  if (mover) return [mover.hex];
  // 17.3: a newcomer is shown even to a player who has turned the animation off.
  const isSurprise = events.some(({ type, rule }) => type === 'arrived' && rule === '17.3');
  if ((ms === 0 && !isSurprise) || !(unprompted || top)) return [];
  const attack = top && 'attack' in top ? top.attack : null;
  const firers = attack && attack.manner !== 'indirect' ? attack.shares.flatMap(({ unit }) => unit ?? []) : [];
  return [
    ...events.flatMap((event) => hexesOf(position, event)),
    ...(attack ? [attack.hex] : []),
    ...(top?.kind === 'landing'
      ? DIE_FACES.map((die) => driftedHex(position.scenario.board.shoreline, top.hex, die))
      : []),
    ...firers.flatMap((id) => unitOf(position, id).hex ?? []),
  ];
}

/** Where a map too large to show whole opens: on the first boat's sector, or wherever the British have got to. */
export function openingView(position: Position): Rect {
  const { scenario, state } = position;
  const [boat] = nextWave(position).filter(({ hex }) => hex === null);
  const british = state.units.flatMap(({ side, hex }) => (side === 'allied' && hex ? [hex] : []));
  const front = boat ? stagingArea(scenario, boat) : british;
  return front.length === 0 || state.quick ? sheetOf(scenario.board) : boxOf(scenario.board, front);
}
