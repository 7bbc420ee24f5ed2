import {
  decision,
  type Game,
  newGame,
  type Order,
  openGame,
  parseScenario,
  play,
  RuleError,
  reach,
  saveGame,
  type View,
  view,
} from '../../src/index.ts';
import type { Token } from '../../src/modules/bag/facts.ts';
import { tokensInOrder } from '../../src/modules/bag/tokens.ts';
import { documentOf, type Sketch } from './sketch.ts';

function fieldsOf(type: string, words: string[]): object {
  const [first, second, third] = words;
  const [units, objects] = [words.slice(0, words.indexOf('at')), words.slice(words.indexOf('at') + 1)];
  switch (type) {
    case 'roll':
      return { value: Number(first) };
    case 'move':
      return { unit: first, path: words.slice(1) };
    case 'fire':
      return { units, targets: objects };
    case 'overrun':
    case 'assault':
      return { units, hex: objects[0] };
    case 'naval':
      return { hex: first, points: Number(second) };
    case 'load':
      return { unit: first, carrier: second };
    case 'place':
    case 'lift':
      return { marker: first, hex: second, ...(third && { defence: Number(third) }) };
    case 'assign':
      return { unit: first, turn: Number(second), hex: third };
    case 'clear':
      return { unit: first, marker: second };
    case 'blow':
      return { unit: first, hexside: second };
    case 'rally':
      return { unit: first, ...(third && { by: third }) };
    case 'barrage':
      return { battery: first, hex: second };
    default:
      return { ...(first && { unit: first }), ...(second && { hex: second }) };
  }
}

/** Reads an order as a player would say it: `move tank D5 D6`, `fire pak mg at tank`, `naval C4 20`, `rally mg by major`. */
export function order(text: string): Order {
  const [type = '', ...words] = text.trim().split(/\s+/);
  return { type, ...fieldsOf(type, words) } as Order;
}

function endUntil(game: Game, phase: string): Game {
  const next = play(game, { type: 'end' });
  return view(next, 'referee').phase === phase ? next : endUntil(next, phase);
}

function draw(game: Game, token: string): Game {
  const face = tokensInOrder(game.position).indexOf(token as Token) + 1;
  if (decision(game)?.seat !== 'dice' || face === 0) throw new Error(`no ${token} token can be drawn now`);
  return play(game, { type: 'roll', value: face });
}

/** A game, played and read in short phrases through the public API. Like the game, it never changes. */
export class Battle {
  readonly game: Game;

  constructor(game: Game) {
    this.game = game;
  }

  /**
   * Plays orders parted by semicolons. `until german.fire` ends phases until that one next begins. `draw allied` takes that
   * token from the bag, and `roll 1 5` rolls several dice. Wherever they stop, the save must open.
   */
  after(script: string): Battle {
    const obey = (game: Game, text: string): Game => {
      const [, phase] = /until (\S+)/.exec(text) ?? [];
      const [type, ...words] = text.trim().split(/\s+/);
      if (type === 'draw') return draw(game, words.join());
      if (type === 'roll') return words.reduce((sofar, face) => play(sofar, order(`roll ${face}`)), game);
      return phase ? endUntil(game, phase) : play(game, order(text));
    };
    const game = script.split(';').reduce(obey, this.game);
    openGame(saveGame(game));
    return new Battle(game);
  }

  /** The number of the rule that refuses an order, or null if it is legal. */
  ruleAgainst(text: string): string | null {
    try {
      play(this.game, order(text));
      return null;
    } catch (error) {
      if (error instanceof RuleError) return error.rule;
      throw error;
    }
  }

  get view(): View {
    return view(this.game, 'referee');
  }

  /** `1 allied.fire` */
  get time(): string {
    return `${this.view.turn} ${this.view.phase}`;
  }

  /** `german orders`, `drift`, `24 v 6 at 4-1 +1`, `mines at 2-1` or `nothing` */
  get asks(): string {
    const asked = decision(this.game);
    if (!asked) return 'nothing';
    if (asked.seat !== 'dice') return `${asked.seat} ${asked.kind}`;
    if (asked.purpose !== 'combat') return asked.purpose;
    const { attack, defence, column, modifier } = asked.odds;
    const strengths = attack === null && defence === null ? 'mines' : `${Number(attack?.toFixed(2))} v ${defence}`;
    return `${strengths} at ${column}${modifier === 0 ? '' : ` ${modifier > 0 ? '+' : ''}${modifier}`}`;
  }

  /** For each unit named: `D4`, `A4 afloat`, `D4 in lorry dispersed`, `waiting` or `eliminated`. */
  where(ids: string): string {
    const describe = (id: string): string => {
      const unit = this.view.units.find((it) => it.id === id);
      if (!unit) throw new Error(`the view has no ${id}`);
      const { hex, status, carrier, dispersed } = unit;
      return [hex, status !== 'ashore' && status, carrier && `in ${carrier}`, dispersed && 'dispersed']
        .filter(Boolean)
        .join(' ');
    };
    return ids.split(' ').map(describe).join(', ');
  }

  markersIn(hex: string): string[] {
    return this.view.markers.filter((marker) => marker.hex === hex).map(({ kind }) => kind);
  }

  holderOf(hex: string): string | undefined {
    return this.view.objectives.find((objective) => objective.hex === hex)?.holder;
  }

  /** Null if the unit cannot reach the hex. */
  cost(unit: string, hex: string): number | null {
    return reach(this.game, unit).find((route) => route.hex === hex)?.cost ?? null;
  }
}

/** A battle that begins in the given phase of turn 1. */
export function battle(at: string | undefined, units: string, sketch: Sketch = {}): Battle {
  return new Battle(newGame(parseScenario(documentOf({ at, units, ...sketch }))));
}

/** The same, with sea in row A and beach in row B. */
export function coast(at: string | undefined, units: string, sketch: Sketch = {}): Battle {
  return battle(at, units, { coast: true, ...sketch });
}
