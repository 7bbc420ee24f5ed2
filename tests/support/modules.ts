import { type Game, play, sight, view } from '../../src/index.ts';
import { DIE_FACES } from '../../src/rules/dice.ts';
import { Battle, battle } from './battle.ts';
import type { Sketch } from './sketch.ts';

/** A sketch under some modules, and any that it names itself. It has no ships unless it asks for them. */
function under(modules: object, at: string | undefined, units: string, sketch: Sketch): Battle {
  return battle(at, units, {
    options: { navalPoints: 0 },
    ...sketch,
    modules: { ...modules, ...(sketch.modules as object) },
  });
}

export function banks(at: string, units: string, sketch: Sketch = {}): Battle {
  return under({ bocage: { crossing: 'banks' } }, at, units, sketch);
}

export function tested(at: string, units: string, sketch: Sketch = {}): Battle {
  return under({ bocage: { crossing: 'tested' } }, at, units, sketch);
}

/** The night before turn 1. A roll of `1 1` after a move, or `1 1 1` after a try, catches sight of nobody. */
export function night(units: string, sketch: Sketch = {}): Battle {
  return under({ fog: {}, recon: {} }, undefined, units, sketch);
}

/** The first round, at its first draw. */
export function bag(units: string, sketch: Sketch = {}): Battle {
  return under({ bag: {} }, 'german.fire', units, sketch);
}

/** `mortars` or `artillery`, which is also its id unless it is German. */
export function battery(kind: string, rounds: number, side = 'allied'): object {
  const id = side === 'allied' ? kind : `german-${kind}`;
  return { id, name: id, side, kind, attack: 16, rounds };
}

/** The battle after each way that so many dice can fall. */
export function everyFall({ game }: Battle, count: number): { dice: number[]; next: Battle }[] {
  const falls = (from: Game, dice: number[]): { dice: number[]; next: Battle }[] =>
    dice.length === count
      ? [{ dice, next: new Battle(from) }]
      : DIE_FACES.flatMap((value) => falls(play(from, { type: 'roll', value }), [...dice, value]));
  return falls(game, []);
}

/** `456`: the faces of the next die after which something holds. */
export function facesThat(fight: Battle, holds: (next: Battle) => boolean): string {
  return everyFall(fight, 1)
    .flatMap(({ dice, next }) => (holds(next) ? dice : []))
    .join('');
}

export function sees({ game }: Battle, from: string, to: string): boolean {
  return sight(game, from, to).clear;
}

/** `patrol1 D7, patrol2 D7` */
export function notesOf(
  { game }: Battle,
  list: 'chips' | 'registrations',
  viewer: 'allied' | 'german' = 'allied',
): string {
  return (view(game, viewer).night?.[list] ?? []).map(({ patrol, hex }) => `${patrol} ${hex}`).join(', ');
}

/** `2 1`: the Allied and the German tokens in the bag. */
export function tokensIn(fight: Battle): string {
  return Object.values(fight.view.bag?.tokens ?? {}).join(' ');
}

/** A quick battle, before the roll for initiative. Row A is the Allied back edge, and row H the German. */
export function quickUnrolled(units: string, rules: object = {}, sketch: Sketch = {}): Battle {
  const quick = { game: 'crossroads', centre: ['D11', 'E11'], ...rules };
  return under({ quick }, undefined, units, { reserves: false, ...sketch });
}

/** The same, with the Allies to give their first order. */
export function quick(units: string, rules: object = {}, sketch: Sketch = {}): Battle {
  return quickUnrolled(units, rules, sketch).after('roll 6 1');
}

/** A mission cannot start late, so the phases of turn 1 before `at` are ended. */
export function mission(at: string, units: string, contacts: object, sketch: Sketch = {}): Battle {
  return under({ contacts }, undefined, units, sketch).after(`until ${at}`);
}

/** A table with a face for each result. A lone result takes both faces of a coin. */
export function table(id: string, results: string): object {
  const faces = results.split(' ');
  const rows =
    faces.length > 1 ? faces.map((result, face) => ({ roll: face + 1, result })) : [{ roll: '1-2', result: results }];
  return { id, name: id, die: Math.max(faces.length, 2), rows };
}
