import { findScenario, readScenario } from '../src/cli/files.ts';
import { type Game, newGame } from '../src/game/game.ts';
import { type HexId, hexId } from '../src/hex/id.ts';
import { nextOrder, tableFor } from '../src/match/match.ts';
import { isPlaced } from '../src/rules/lookup.ts';
import type { Position } from '../src/rules/state.ts';
import { parseScenario } from '../src/scenario/scenario.ts';

const MATCH = { games: 1, seed: 1, allied: 'recruit', german: 'recruit' } as const;

/** Gold Beach at its most crowded: the British movement phase after the last wave has landed. */
export function crowdedGame(): Game {
  const table = tableFor(readScenario(findScenario('gold-beach')), MATCH, 0);
  for (let prompt = table.prompt; prompt; prompt = table.prompt) {
    const position = table.positionFor('referee');
    if (position.state.turn === 4 && position.state.phase === 'allied.movement') return table.game;
    table.submit(prompt.decision.seat, prompt.token, nextOrder(table, MATCH, prompt));
  }
  throw new Error('the game ended before its fourth wave landed');
}

export function crowdedGoldBeach(): Position {
  return crowdedGame().position;
}

/** A game that starts with copies of a position laid side by side, every unit fresh. */
export function tiled({ scenario, state }: Position, across: number, down: number): Game {
  const { board, document } = scenario;
  const { columns, rows } = board.grid;
  const copies = Array.from({ length: across * down }, (_, copy) => copy);
  const shifted = (id: HexId, copy: number): HexId => {
    const { row, column } = board.hex(id);
    return hexId(row + rows * Math.floor(copy / across), column + columns * (copy % across));
  };
  const inEach = <Item extends { hex: HexId }>(items: readonly Item[]): Item[] =>
    copies.flatMap((copy) => items.map((item) => ({ ...item, hex: shifted(item.hex, copy) })));
  const repeated = (lines: readonly string[] = []): string[] =>
    Array.from({ length: down }, () => lines.map((line) => line.repeat(across))).flat();
  const units = state.units.filter(isPlaced).filter(({ carrier }) => !carrier);

  return newGame(
    parseScenario({
      name: scenario.name,
      turns: scenario.turns,
      start: { turn: state.turn, phase: state.phase },
      map: {
        terrain: repeated(document.map.terrain),
        elevation: repeated(document.map.elevation),
        roads: copies.flatMap((copy) => board.roads.map((road) => road.map((hex) => shifted(hex, copy)))),
        places: inEach(board.places),
      },
      unitTypes: scenario.unitTypes,
      formations: scenario.formations.map(({ sector: _, ...formation }) => formation),
      units: inEach(units).map(({ name, type, formation, hex }, index) => ({
        id: `u${index}`,
        name,
        type: type.id,
        formation,
        hex,
      })),
      markers: inEach(state.markers),
      objectives: inEach(state.objectives),
    }),
  );
}
