import { columnNumber } from '../../rules/attack.ts';
import { cellOf } from '../../rules/combat.ts';
import { DIE_FACES } from '../../rules/dice.ts';
import { CLOSE_COMBAT, DISPERSED } from '../../rules/target.ts';
import type { ResultsTable } from '../../scenario/results-table.ts';
import { COLUMNS, type Column, type CombatResult } from '../../scenario/vocabulary.ts';
import type { Face } from './gunnery.ts';

/** A target as the dice meet it, and what its fate is worth in victory points. */
export interface Quarry {
  readonly face: Face;
  readonly defence: number;
  /** For the ground, and for swimming. */
  readonly modifier: number;
  readonly dispersed: boolean;
  readonly ifKilled: number;
  readonly ifDispersed: number;
}

/** The strengths that one player turn brings against a target, in the order in which they strike. */
export interface Blows {
  readonly fire: number;
  readonly overrun?: number;
  readonly assault?: number;
  /** 11.3: an engineer and an infantry unit assault from one hex. */
  readonly combinedArms?: boolean;
  /** 14.3: what hedges add to each die. */
  readonly hedges?: { readonly fire: number; readonly assault: number };
}

/** The chances of one attack: on a target in good order, and on one that is dispersed. */
export interface Chances {
  readonly kill: number;
  readonly disperse: number;
  readonly finish: number;
}

const HARMLESS: Chances = { kill: 0, disperse: 0, finish: 0 };
const LOWEST_MODIFIER = CLOSE_COMBAT.value;
const MODIFIERS = 6;

function chancesOn(table: ResultsTable, column: Column, modifier: number): Chances {
  const chanceOf = (results: CombatResult[], added: number): number =>
    DIE_FACES.filter((die) => results.includes(cellOf(table, column, die + added))).length / DIE_FACES.length;
  return {
    kill: chanceOf(['X'], modifier),
    disperse: chanceOf(['D', 'DD'], modifier),
    finish: chanceOf(['X', 'DD'], modifier + DISPERSED.value),
  };
}

/** A results table, read once for every column and modifier. */
export class Odds {
  static readonly #known = new WeakMap<ResultsTable, Odds>();
  readonly #chances: readonly Chances[];

  private constructor(table: ResultsTable) {
    this.#chances = COLUMNS.flatMap((column) =>
      Array.from({ length: MODIFIERS }, (_, step) => chancesOn(table, column, LOWEST_MODIFIER + step)),
    );
  }

  static of(table: ResultsTable): Odds {
    const odds = Odds.#known.get(table) ?? new Odds(table);
    Odds.#known.set(table, odds);
    return odds;
  }

  chances(strength: number, defence: number, modifier: number, shifted = false): Chances {
    const column = strength > 0 ? columnNumber(strength, defence) : -1;
    if (column < 0) return HARMLESS;
    const shiftedColumn = shifted ? Math.min(column + 1, COLUMNS.length - 1) : column;
    return this.#chances[shiftedColumn * MODIFIERS + modifier - LOWEST_MODIFIER] ?? HARMLESS;
  }

  /** What one attack by fire is worth. */
  ofFire({ defence, modifier, dispersed, ifKilled, ifDispersed }: Quarry, strength: number, hedge = 0): number {
    const { kill, disperse, finish } = this.chances(strength, defence, modifier + hedge);
    return dispersed ? finish * (ifKilled - ifDispersed) : kill * ifKilled + disperse * ifDispersed;
  }

  /** What the blows are worth together, over every fall of their dice: each meets what the last one left. */
  ofBlows(quarry: Quarry, { fire, overrun = 0, assault = 0, combinedArms = false, hedges }: Blows): number {
    if (overrun === 0 && assault === 0) return this.ofFire(quarry, fire, hedges?.fire);
    const { defence, modifier, dispersed, ifKilled, ifDispersed } = quarry;
    const close = modifier + CLOSE_COMBAT.value;
    const attacks = [
      this.chances(fire, defence, modifier + (hedges?.fire ?? 0)),
      this.chances(overrun, defence, close, true),
      this.chances(assault, defence, close + (hedges?.assault ?? 0), combinedArms),
    ];
    let fit = dispersed ? 0 : 1;
    let shaken = 1 - fit;
    for (const { kill, disperse, finish } of attacks) {
      shaken = shaken * (1 - finish) + fit * disperse;
      fit *= 1 - kill - disperse;
    }
    return (1 - fit - shaken) * ifKilled + (shaken - Number(dispersed)) * ifDispersed;
  }
}
