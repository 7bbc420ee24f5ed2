import type { Hexside } from '../hex/hexside.ts';
import type { HexId } from '../hex/id.ts';
import type { Attack, Manner } from '../rules/attack.ts';
import type { GameEvent } from '../rules/events.ts';
import { derived } from '../rules/indexes.ts';
import type { Procedure } from '../rules/procedures.ts';
import type { Refusal } from '../rules/refusal.ts';
import type { Placed, Position, Unit } from '../rules/state.ts';
import type { Writing } from '../rules/writing.ts';
import type { Board, Hex } from '../scenario/board.ts';
import type { Modules } from '../scenario/module-schema.ts';
import type { Counter, Scenario } from '../scenario/scenario.ts';
import type { Kind, Side } from '../scenario/vocabulary.ts';
import { BAG_DRILL } from './bag/drill.ts';
import { BAG_RULES } from './bag/rule-hooks.ts';
import { BOCAGE_RULES } from './bocage/rule-hooks.ts';
import { hedgeAcross } from './bocage/sight.ts';
import { AMMUNITION_DRILL, CONTACTS_RULES } from './contacts/rule-hooks.ts';
import { murkBetween } from './contacts/sight.ts';
import type { ModuleState } from './facts.ts';
import { QUICK_DRILL, QUICK_RULES } from './quick/rule-hooks.ts';
import { RECON_RULES } from './recon/rule-hooks.ts';
import { darknessBetween } from './recon/sight.ts';

/**
 * The questions that the core rules put to each module in play. The core imports these answers, so they may import only
 * such rules as ask none.
 */
export interface RuleHooks {
  startingState(scenario: Scenario): ModuleState;
  /** What a unit has from the start. */
  unitFields?(scenario: Scenario, counter: Counter): Partial<Unit>;
  /** Writes the module's part of any event, after the core has written its own. */
  record(at: Writing, event: GameEvent): void;

  extraCost?(position: Position, kind: Kind, from: Hex, to: Hex): number;
  whyNotCross?(position: Position, unit: Unit, from: Hex, to: Hex): Refusal | null;
  /** What must be rolled before a step is taken. The procedure takes the step itself. */
  testOfStep?(position: Position, unit: Unit, from: Hex, to: Hex): Procedure | null;
  /** What a step does to the ground. */
  traceOfStep?(position: Position, unit: Unit, from: Hex, to: Hex): GameEvent[];
  /** Why a bridgelayer cannot reach a hex next to it. */
  whyNotSpan?(position: Position, unit: Placed, hex: HexId): Refusal | null;
  whyHeldBack?(position: Position, unit: Unit): Refusal | null;
  takesNoObjectives?(position: Position): boolean;

  whyNotStorm?(position: Position, unit: Placed, hex: HexId, manner: Manner): Refusal | null;
  /** Why an attack is by one unit alone. */
  whyAlone?(position: Position, manner: Manner): Refusal | null;
  /** Why a unit has no part in the opportunity fire that is on offer. */
  whyNoOpportunity?(position: Position, unit: Unit): Refusal | null;
  /** The attack with the module's factors and modifiers. `attackers` may be only imagined where they are. */
  adjusted?(position: Position, attack: Attack, attackers: readonly Placed[]): Attack;
  /** Can this side's guns find the hex with no observer? */
  isRegistered?(position: Position, side: Side, hex: HexId): boolean;
  /** Whether its enemy sees a unit, where the module overrules 13.1. */
  sighting?(position: Position, unit: Placed): boolean | undefined;

  /** Whether a side has lost outright, where the module overrules 12.2. */
  isBeaten?(position: Position, side: Side): boolean | undefined;
  /** The score, where the module has its own. */
  score?(position: Position): number | null;
}

/** How a unit acts under a module, where that is told by the unit alone. */
export interface Drill {
  /** In place of 2.3 and 10.4. */
  whyNotFit?(unit: Unit): Refusal | null;
  whyNotFire?(unit: Unit): Refusal | null;
  whyNotPlot?(unit: Unit): Refusal | null;
  allowanceOf?(unit: Unit): number;
}

export function drillOf({ activation, duty, rounds }: Unit): Drill | undefined {
  return activation ? BAG_DRILL : duty ? QUICK_DRILL : rounds === undefined ? undefined : AMMUNITION_DRILL;
}

/** What a module puts in the way of sight, in a player's words. */
export interface Screen {
  readonly rule: string;
  readonly what: string;
  readonly hexside?: Hexside;
}

/** The modules keep whatever affects sight in the board, so that answers can be kept with it. */
export function screenBetween(board: Board, from: Hex, to: Hex): Screen | null {
  return darknessBetween(board, from, to) ?? murkBetween(board, from, to) ?? hedgeAcross(board, from, to);
}

const switchedOn = derived(({ bocage, recon, bag, contacts, quick }: Modules): RuleHooks[] =>
  [
    bocage && BOCAGE_RULES,
    recon && RECON_RULES,
    bag && BAG_RULES,
    contacts && CONTACTS_RULES,
    quick && QUICK_RULES,
  ].filter((hooks) => hooks !== undefined),
);

export function modulesIn({ modules }: Scenario): readonly RuleHooks[] {
  return switchedOn(modules);
}

/** The first refusal that any module in play makes. */
export function moduleRefusal(
  position: Position,
  ask: (hooks: RuleHooks) => Refusal | null | undefined,
): Refusal | null {
  return moduleAnswer(position, ask) ?? null;
}

/** The first answer that any module in play has. */
export function moduleAnswer<Answer>(
  { scenario }: Position,
  ask: (hooks: RuleHooks) => Answer | null | undefined,
): Answer | undefined {
  for (const hooks of modulesIn(scenario)) {
    const answer = ask(hooks);
    if (answer !== null && answer !== undefined) return answer;
  }
  return undefined;
}

export function whyAlone(position: Position, manner: Manner): Refusal | null {
  return moduleRefusal(position, (hooks) => hooks.whyAlone?.(position, manner));
}

export function testOfStep(position: Position, unit: Unit, from: Hex | null, to: Hex): Procedure | null {
  return (from && moduleAnswer(position, (hooks) => hooks.testOfStep?.(position, unit, from, to))) ?? null;
}

export function adjusted(position: Position, attack: Attack, attackers: readonly Placed[]): Attack {
  return modulesIn(position.scenario).reduce(
    (sofar, hooks) => hooks.adjusted?.(position, sofar, attackers) ?? sofar,
    attack,
  );
}

export function isRegistered(position: Position, side: Side, hex: HexId): boolean {
  return modulesIn(position.scenario).some((hooks) => hooks.isRegistered?.(position, side, hex));
}
