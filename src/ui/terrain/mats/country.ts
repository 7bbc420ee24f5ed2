import type { Landscape } from '../land/landscape.ts';
import type { Villages } from '../land/villages.ts';
import type { Plate } from '../plates/plate.ts';

/** The wider colour, which is printed first, and the narrower. */
export type Cased = readonly [outer: string, inner: string];

export interface ReliefInks {
  /** Each level's tint, as "red green blue". */
  readonly tint: string;
  readonly lit: readonly [red: number, green: number, blue: number];
  readonly shaded: readonly [red: number, green: number, blue: number];
  readonly formLine: string;
  readonly contour: Cased;
}

/** How a map is painted for its mat. The sea, the beach, the lettering and the border are alike on all. */
export interface Country {
  /** Under the whole map. */
  fields(land: Landscape): Plate[];
  woods(land: Landscape): Plate[];
  buildings(villages: Villages): Plate[];
  readonly woodlandFloor: string;
  readonly townGround: string;
  readonly bluffGround: string;
  readonly marsh: { readonly bog: string; readonly pools: string; readonly reeds: string };
  readonly meadows: Cased;
  readonly stream: Cased;
  readonly road: Cased;
  readonly lane: Cased;
  readonly relief: ReliefInks;
}
