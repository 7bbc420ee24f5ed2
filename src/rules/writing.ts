import { castDraft, type Draft, freeze } from 'immer';
import type { HexId } from '../hex/id.ts';
import type { Ground } from '../scenario/board.ts';
import type { Scenario, UnitId } from '../scenario/scenario.ts';
import type { Side } from '../scenario/vocabulary.ts';
import type { Intelligence } from './intelligence.ts';
import type { State, Status, Unit } from './state.ts';
import type { PhaseRecord } from './state-parts.ts';

/** Scanning a draft is slow, so things are looked up in `state` and only written to `draft`. */
export interface Writing {
  readonly draft: Draft<State>;
  readonly state: State;
  readonly scenario: Scenario;
}

export function change(
  { draft, state }: Writing,
  wanted: (unit: Unit) => boolean,
  edit: (unit: Draft<Unit>) => void,
): void {
  for (let index = 0; index < state.units.length; index++) {
    if (wanted(state.units[index] as Unit)) edit(draft.units[index] as Draft<Unit>);
  }
}

export function unit({ draft, state }: Writing, id: UnitId): Draft<Unit> {
  return draft.units[state.units.findIndex((it) => it.id === id)] as Draft<Unit>;
}

export function put(at: Writing, id: UnitId, hex: HexId | null, status: Status): void {
  change(
    at,
    (it) => it.id === id || it.carrier === id,
    (it) => {
      it.hex = hex;
      it.status = status;
      it.spotted = false;
    },
  );
}

export function addTo<Key extends keyof PhaseRecord>(
  at: Writing,
  key: Key,
  ...items: PhaseRecord[Key][number][]
): void {
  const { thisPhase } = at.state;
  // immer searches whatever it is given for drafts, unless that is frozen.
  at.draft.thisPhase = castDraft(freeze({ ...thisPhase, [key]: [...thisPhase[key], ...items] }));
}

export function learn(
  { draft, state }: Writing,
  sides: readonly Side[],
  edit: (known: Intelligence) => Intelligence,
): void {
  if (!state.fog) return;
  const fog = { ...state.fog };
  for (const side of sides) fog[side] = edit(fog[side]);
  draft.fog = castDraft(freeze(fog));
}

export function alterGround({ draft, state: { amendments } }: Writing, changes: Ground): void {
  draft.amendments = castDraft(freeze({ ...amendments, ground: { ...amendments?.ground, ...changes } }));
}
