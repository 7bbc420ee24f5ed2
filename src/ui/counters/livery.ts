import type { Side } from '../../scenario/vocabulary.ts';
import { FLAME, INK, PAPER, RED } from './pen.ts';
import type { Paints } from './pictures/drawing.ts';

export interface Livery {
  card: string;
  /** The card of a dispersed unit. */
  faded: string;
  /** The cut edge of the card, and the stripe of a unit with no formation. */
  edge: string;
  ink: string;
  paints: Paints;
  /** 1 faces right and -1 left, so that the two sides face each other. */
  facing: number;
}

/** Dark on light against light on dark, so that the sides differ without colour. */
export const LIVERIES: Record<Side, Livery> = {
  allied: {
    card: '#d3b877',
    faded: '#efe4c8',
    edge: '#6e5729',
    ink: INK,
    paints: {
      body: '#4b5229',
      shade: '#2f341a',
      light: '#a3a667',
      dark: '#15160d',
      canvas: '#f0e6c4',
      flame: FLAME,
      red: RED,
    },
    facing: 1,
  },
  german: {
    card: '#4f5c57',
    faded: '#747c79',
    edge: '#2b3331',
    ink: PAPER,
    paints: {
      body: '#dcdccb',
      shade: '#b2b7a7',
      light: '#f6f4e6',
      dark: '#151a19',
      canvas: '#e4e5d8',
      flame: FLAME,
      red: RED,
    },
    facing: -1,
  },
};
