import * as z from 'zod';

export const DIE_FACES = [1, 2, 3, 4, 5, 6] as const;
export type Die = (typeof DIE_FACES)[number];
export const dieSchema = z.literal(DIE_FACES, 'a die shows a whole number from 1 to 6');

export type RollPurpose =
  | 'swim'
  | 'drift'
  | 'boat'
  | 'scatter'
  | 'direction'
  | 'clearing'
  | 'combat'
  | 'hedge'
  | 'spotting'
  | 'registration'
  | 'watch'
  | 'rally'
  | 'draw'
  | 'table'
  | 'call'
  | 'breach'
  | 'marking'
  | 'initiative'
  | 'hit'
  | 'burst'
  | 'shelter'
  | 'reinforcement';

/** The chance that a die shows this or more. */
export function shareOn(needs: Die): number {
  return DIE_FACES.filter((die) => die >= needs).length / DIE_FACES.length;
}

/** 14.5 and 15.5: where several dice are rolled, each 5 or 6 is a hit. */
export function hitsIn(dice: readonly Die[]): number {
  return dice.filter((die) => die >= 5).length;
}

/** 1.4, in the order of a hex's `around`. */
export const DIRECTIONS = ['north-east', 'east', 'south-east', 'south-west', 'west', 'north-west'] as const;
