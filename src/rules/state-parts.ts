import type { HexId } from '../hex/id.ts';
import type { UnitId } from '../scenario/scenario.ts';

/** What a unit has done in its side's present player turn. */
export interface Deeds {
  readonly spent: number;
  readonly moved: boolean;
  readonly savedOnRoad: boolean;
  readonly halted: 'mines' | 'overrun' | 'hedge' | 'charge' | null;
  readonly landed: boolean;
  /** It loaded or unloaded, as carrier or as passenger. */
  readonly transport: 'carrier' | 'passenger' | null;
  readonly fired: 'directly' | 'indirectly' | 'cancelled' | null;
  /** Its plot fell, which stays known to all even if it cancels the next one. */
  readonly shelled: boolean;
  /** It has assaulted, or tried to clear an obstacle instead. */
  readonly assaulted: boolean;
}

export const NO_DEEDS: Deeds = {
  spent: 0,
  moved: false,
  savedOnRoad: false,
  halted: null,
  landed: false,
  transport: null,
  fired: null,
  shelled: false,
  assaulted: false,
};

/** 10.2: one hex entered. */
export interface Footprint {
  readonly unit: UnitId;
  readonly hex: HexId;
  readonly cost: number;
  readonly concealed: boolean;
  /** 14.5: a vehicle came over a hedge, in full view. */
  readonly bellyUp?: true;
}

/** What has happened in the present phase. */
export interface PhaseRecord {
  readonly firedAt: readonly UnitId[];
  /** Hexes overrun or assaulted. */
  readonly stormed: readonly HexId[];
  /** The points of each naval attack. */
  readonly naval: readonly number[];
  readonly footprints: readonly Footprint[];
}

export const FRESH_PHASE: PhaseRecord = { firedAt: [], stormed: [], naval: [], footprints: [] };
