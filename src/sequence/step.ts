import type { StateValue } from 'xstate';
import { apply } from '../rules/apply.ts';
import type { GameEvent } from '../rules/events.ts';
import type { Order } from '../rules/orders.ts';
import type { Procedure } from '../rules/procedures.ts';
import type { Position, State } from '../rules/state.ts';
import { PHASES } from '../scenario/vocabulary.ts';
import { drive, type MachineState } from './drive.ts';
import { machine } from './machine.ts';
import { type Asking, type Intervention, type MachineEvent, to } from './parts.ts';

export interface Stepped {
  readonly position: Position;
  readonly events: readonly GameEvent[];
}

export const stateAt = (path: string): MachineState => machine.getStateNodeById(to(path));
const takingOrders = new Map(PHASES.map((phase) => [phase, stateAt(`${phase}.orders`)]));

/** No snapshot is stored: the machine's state follows from `phase` and `pending`. */
function stateFor({ phase, pending }: State): MachineState | undefined {
  const top = pending[0];
  return top ? machine.root.states[top.kind]?.states[top.step ?? ''] : takingOrders.get(phase);
}

/** What the game is asking for. Null once it is over, or if the state is not one in which it can stop. */
export function askingIn(state: State): Asking | null {
  return state.result ? null : ((stateFor(state)?.meta as Asking | undefined) ?? null);
}

/** Notes in the procedure under way where the machine stopped. */
function pausedAt(value: StateValue, [top, ...rest]: readonly Procedure[]): Procedure[] {
  if (!top || typeof value === 'string') return [];
  return [{ ...top, step: String(value[top.kind]) }, ...rest];
}

function run(position: Position, from: MachineState, event: MachineEvent): Stepped {
  const { pending } = position.state;
  const { value, context } = drive(from, { position, pending, events: [] }, event);
  const paused = pausedAt(value, context.pending);
  const awaiting: GameEvent[] =
    paused.length + pending.length > 0 ? [{ type: 'awaiting', rule: '3.2', seenBy: [], pending: paused }] : [];
  return { position: apply(context.position, awaiting), events: context.events.concat(awaiting) };
}

/** Opens the first phase of a starting position. */
export function begin(position: Position): Stepped {
  return run(position, stateAt('idle'), { type: 'begin' });
}

/** Carries out a legal order, and all that follows up to the next decision. */
export function step(position: Position, order: Order): Stepped {
  return run(position, stateFor(position.state) as MachineState, order);
}

/** Records an override, and runs on to the next decision. */
export function intervene(position: Position, intervention: Intervention): Stepped {
  return run(position, stateAt('idle'), intervention);
}
