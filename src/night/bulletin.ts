import { decision, type Game, stepsOf } from '../game/game.ts';
import { eventsSeenBy, known, type Viewer } from '../game/knowledge.ts';
import type { GameEvent } from '../rules/events.ts';
import { hasFog } from '../rules/intelligence.ts';
import type { State } from '../rules/state.ts';
import type { ScenarioDocument } from '../scenario/schema.ts';
import { isSideless, SIDES, type Side, sideOf } from '../scenario/vocabulary.ts';
import type { Request, Seat } from '../sequence/decision.ts';
import { type Command, type HouseRules, houseRulesSchema, type NightSettings } from '../table/night-settings.ts';
import type { Settings } from '../table/settings.ts';
import { ALWAYS_ASK } from '../table/standing-orders.ts';
import type { Barrier } from '../table/undo.ts';
import type { Clock } from './clock.ts';
import { type Cue, eyesOf, type Slide } from './lectern.ts';
import type { Chair, Sketch } from './messages.ts';
import type { Appeal, Umpire } from './umpire.ts';

export interface Seated extends Command {
  /** Told to its own side and the referee only. */
  readonly status: 'deciding' | 'ready' | null;
  readonly isPresent: boolean;
}

/** All that one chair is told, as plain JSON. */
export interface Bulletin {
  readonly chair: Chair;
  readonly document: ScenarioDocument;
  readonly state: State;
  readonly events: readonly GameEvent[];
  /** It changes whenever the past does, so that the events no longer follow on. */
  readonly edition: string;
  readonly token: string;
  readonly ask: { readonly side: Side; readonly kind: Request } | null;
  readonly deciding: Seat | null;
  /** Its side is still deciding, and it could take its Ready back. */
  readonly hasSaidReady: boolean;
  readonly undoing: { readonly barrier: Barrier | null; readonly canRedo: boolean } | null;
  readonly seats: Settings['seats'];
  readonly commands: readonly Seated[];
  readonly rules: HouseRules;
  readonly clock: Clock;
  /** While a shot or cover is on offer against the clock. */
  readonly shotClock: Clock | null;
  readonly sketch: Sketch;
  /** For the audience alone. */
  readonly slide: Slide | null;
  readonly cue: Cue | null;
  readonly appeals: readonly Appeal[];
  readonly ledger: NightSettings['ledger'];
  readonly trouble: string | null;
}

/** What the night knows, and the umpire does not. */
export interface Room {
  /** The last order is still being shown. */
  readonly isBusy: boolean;
  readonly present: ReadonlySet<Chair>;
  readonly clock: Clock;
  readonly shotClock: Clock | null;
  readonly trouble: string | null;
}

/** Under fog, that the enemy has a shot to take, or a die to roll for something unseen, is itself a secret. */
function decidingAs(viewer: Viewer, game: Game, { phase, pending }: State): Seat | null {
  const seat = decision(game)?.seat ?? null;
  const isInSight = seat === 'dice' ? pending.length > 0 : pending[0]?.kind === 'cover';
  const isPlain = seat === null || seat === viewer || viewer === 'referee' || isInSight;
  if (isPlain || !hasFog(game.position.scenario)) return seat;
  return isSideless(phase) ? 'dice' : sideOf(phase);
}

/** The units, with the Germans where they have set up while the British plan. */
function withGermansAhead(umpire: Umpire): State['units'] {
  const german = umpire.night.commands.find(({ side }) => side === 'german');
  return umpire.gameAt(german?.id ?? 'referee').position.state.units;
}

export function bulletinFor(chair: Chair, umpire: Umpire, room: Room): Bulletin {
  const { night, table, sketch, lectern } = umpire;
  const isReferee = chair === 'referee';
  const viewer: Viewer = isReferee ? chair : (umpire.commandAt(chair)?.side ?? 'audience');
  const isPrivy = (side: Side): boolean => isReferee || side === viewer;
  const game = umpire.gameAt(chair);
  const isLifted = eyesOf('audience', game) === 'referee';
  const eyes = eyesOf(viewer, game);
  const { scenario, state } = known(game.position, eyes);
  const deciding = decidingAs(viewer, game, state);
  const isInterrupted =
    state.pending[0]?.kind === 'cover' || SIDES.some((side) => side === deciding && side !== sideOf(state.phase));
  const ask = room.isBusy ? null : umpire.askOf(chair);
  const seatAs = (side: Side): Settings['seats'][Side] =>
    isPrivy(side) ? table.settings.seats[side] : { ...table.settings.seats[side], standing: ALWAYS_ASK };
  const seated = (command: Command): Seated => ({
    ...command,
    status: isPrivy(command.side) ? umpire.statusOf(command) : null,
    isPresent: isReferee && room.present.has(command.id),
  });
  return {
    chair,
    document: scenario.document,
    state: isReferee ? { ...state, units: withGermansAhead(umpire) } : state,
    events: stepsOf(game).flatMap(({ events }) => eventsSeenBy(events, eyes)),
    edition: `${umpire.edition}${isLifted ? ' revealed' : ''}`,
    token: umpire.tokenOf(chair),
    ask,
    deciding,
    hasSaidReady: night.ready.includes(chair) && !night.isPaused,
    undoing: ask && umpire.undoingAt(chair),
    seats: { allied: seatAs('allied'), german: seatAs('german') },
    commands: night.commands.map(seated),
    rules: houseRulesSchema.parse(night),
    clock: room.clock,
    shotClock: isInterrupted ? room.shotClock : null,
    sketch: viewer === 'audience' ? sketch : { ...sketch, pointer: null },
    slide: chair === 'audience' ? lectern.slide : null,
    cue: lectern.cue,
    appeals: umpire.appeals.filter(({ from }) => isReferee || from === chair),
    ledger: isReferee ? night.ledger : [],
    trouble: isReferee ? room.trouble : null,
  };
}
