import { findScenario, readScenario } from '../src/cli/files.ts';
import { stepsOf } from '../src/game/game.ts';
import { type Game, newGame, type Order, openGame, parseScenario, play, view } from '../src/index.ts';
import { playOut, tableFor } from '../src/match/match.ts';
import { peerMoves } from './peer.ts';
import { race } from './race.ts';

const ROUNDS = 40;

const goldBeach = readScenario(findScenario('gold-beach'));
const match = { games: 1, seed: 1, allied: 'recruit', german: 'recruit' } as const;
const { table } = playOut(tableFor(goldBeach, match, 0), match);
const orders = stepsOf(openGame(table.save())).flatMap(({ order }) => order ?? []);
const peer = peerMoves();
const [ours = 0, theirs = 0] = race(
  ROUNDS,
  () => orders.reduce(play, newGame(goldBeach)),
  () => peer(orders.length),
).map((ms) => Math.round((1000 * orders.length) / ms));
console.log(`A Gold Beach game of ${orders.length} orders: ${ours} a second`);
console.log(`boardgame.io, one-unit moves on 90 units: ${theirs} a second; ratio ${(ours / theirs).toFixed(2)}`);

/** Gold Beach with nobody landing and no last turn, in which one platoon paces up and down. */
const endless = parseScenario({
  ...goldBeach.document,
  turns: 100_000,
  landingPlan: [],
  units: [
    { id: 'pacer', type: 'rifle', hex: 'R1' },
    ...goldBeach.document.units.filter(({ hex }) => hex !== undefined),
  ],
});

function pace(game: Game, count: number): Game {
  let now = game;
  for (let left = count; left > 0; left--) {
    const { phase, units } = now.position.state;
    const step: Order = { type: 'move', unit: 'pacer', path: [units[0]?.hex === 'R1' ? 'R2' : 'R1'] };
    now = play(now, phase === 'allied.movement' && !units[0]?.done.moved ? step : { type: 'end' });
  }
  return now;
}

const [early, late] = [pace(newGame(endless), 100), pace(newGame(endless), 10_000)];
const [atFirst = 0, atLast = 0] = race(
  ROUNDS,
  () => pace(early, 140),
  () => pace(late, 140),
);
console.log(`Order 10,000 (turn ${view(late, 'referee').turn}) costs ${(atLast / atFirst).toFixed(2)} times order 100`);
