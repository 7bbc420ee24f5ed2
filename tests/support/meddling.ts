import assert from 'node:assert/strict';
import { Chance } from '../../src/ai/chance.ts';
import { computerAdvice } from '../../src/ai/computer.ts';
import { known } from '../../src/game/knowledge.ts';
import { override } from '../../src/game/referee/override.ts';
import { Replay } from '../../src/game/replay.ts';
import {
  decision,
  type Game,
  newGame,
  type Order,
  openGame,
  play,
  RuleError,
  type Scenario,
  saveGame,
} from '../../src/index.ts';
import { afterAction } from '../../src/report/after-action.ts';
import type { Override } from '../../src/rules/overrides.ts';
import { MARKER_KINDS, SIDES } from '../../src/scenario/vocabulary.ts';
import { logOf } from '../../src/words/log.ts';

/** Any override at all, though mostly of the units and hexes that the procedure under way is about. */
function anyOverride({ position: { scenario, state }, history }: Game, chance: Chance): Override {
  const one = <Item>(items: readonly Item[]): Item => items[chance.between(0, items.length - 1)] as Item;
  const busy = state.units.filter(({ id }) => JSON.stringify(state.pending).includes(`"${id}"`));
  const anyUnit = () => one(busy.length > 0 && chance.between(0, 2) > 0 ? busy : state.units);
  const near = (hex: string | null) =>
    hex ? one([hex, ...scenario.board.hex(hex).neighbours]) : one(scenario.board.hexes).id;
  const [{ id: unit, hex: from }, other] = [anyUnit(), anyUnit()];
  const [hex, marker] = [near(one([from, other.hex])), one(MARKER_KINDS)];
  const hasModules = Object.keys(scenario.modules).some((name) => name !== 'fog');
  const moduleOrders: Order[] = [
    ...(['lay', 'cut', 'spot', 'register'] as const).map((type) => ({ type, unit, hex })),
    { type: 'blow', unit, hexside: state.charges?.at(-1)?.hexside ?? `${from}-${hex}` },
    { type: 'return', unit },
    { type: 'rally', unit },
    { type: 'rally', unit, by: other.id },
    { type: 'barrage', battery: 'mortars', hex },
  ];
  const order = one<Order>([
    { type: 'move', unit, path: [hex] },
    { type: 'fire', units: [one(state.units).id], targets: [unit] },
    { type: one(['assault', 'overrun'] as const), units: [unit], hex },
    { type: one(['deploy', 'stage', 'land', 'plot', 'demolish', 'bridge'] as const), unit, hex },
    { type: 'assign', unit, turn: chance.between(0, 4), hex },
    { type: 'naval', hex, points: 20 },
    { type: 'place', marker: 'mines', hex },
    { type: 'load', unit, carrier: other.id },
    { type: one(['unload', 'carpet'] as const), unit },
    { type: 'clear', unit, marker: 'mines' },
    ...(hasModules ? moduleOrders : []),
  ]);
  return one<Override>([
    { type: 'move', unit, hex },
    { type: 'revive', unit: one(state.units).id, hex },
    { type: one(['remove', 'disperse', 'rally'] as const), unit },
    { type: one(['remove', 'disperse', 'rally'] as const), unit },
    { type: 'add', unitType: one(scenario.unitTypes).id, hex },
    { type: 'add-marker', marker, hex, ...(marker === 'fort' && { defence: 12 }) },
    { type: 'remove-marker', marker, hex },
    { type: 'allow', order },
    { type: 'allow', order },
    { type: 'allow', order },
    chance.between(0, 9) > 0
      ? { type: 'skip' }
      : one<Override>([{ type: 'add-turns', turns: 1 }, { type: 'last-turn' }]),
    one<Override>([
      { type: 'change-roll', value: one([1, 6] as const) },
      { type: 'rewind', length: Math.max(history.length - chance.between(1, 4), 1) },
    ]),
  ]);
}

/**
 * Plays a game in which the referee meddles at random, most of all in interrupts. Throws on a crash, a dead end, an
 * endless game or a save that reopens differently. Gives the overrides made, each marked if it was in an interrupt.
 */
export function meddle(scenario: Scenario, seed: number): string[] {
  const chance = new Chance(seed, 0);
  const made: string[] = [];
  let game = newGame(scenario);
  for (let asked = decision(game), orders = 0; asked; asked = decision(game), orders++) {
    assert.ok(orders < 20_000, `seed ${seed} does not end`);
    const isInterrupt = game.position.state.pending.length > 0;
    if (chance.between(1, isInterrupt ? 2 : 5) === 1) {
      const given = anyOverride(game, chance);
      try {
        game = override(game, given);
        made.push(`${given.type}${isInterrupt ? ' in an interrupt' : ''}`);
        if (chance.between(1, 6) === 1) assert.deepEqual(openGame(saveGame(game)).position.state, game.position.state);
      } catch (cause) {
        if (!(cause instanceof RuleError))
          throw new Error(`seed ${seed}, ${JSON.stringify(given)}: ${cause}`, { cause });
      }
    } else if (asked.seat === 'dice')
      game = play(game, { type: 'roll', value: chance.between(1, asked.sides) } as Order);
    else
      game = play(
        game,
        computerAdvice(seed % 2 ? 'random' : 'recruit', known(game.position, asked.seat), seed, orders).order,
      );
  }
  const reopened = openGame(saveGame(game));
  assert.ok(reopened.position.state.result, `seed ${seed} asks for nothing, but has no result`);
  for (const side of SIDES) logOf(new Replay(reopened, side).events, reopened.position.scenario);
  const { losses } = afterAction(reopened, 'referee');
  const lost = reopened.position.state.units.filter(({ status }) => status === 'eliminated');
  assert.equal(losses.allied.total + losses.german.total, lost.length, `seed ${seed} is reported with other losses`);
  return made;
}
