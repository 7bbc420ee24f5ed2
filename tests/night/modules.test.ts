import { afterEach, describe, expect, it, vi } from 'vitest';
import { Chance } from '../../src/ai/chance.ts';
import { randomOrder } from '../../src/ai/random.ts';
import { decision, newGame, type Order, parseScenario } from '../../src/index.ts';
import { tokensInOrder, tokensOf } from '../../src/modules/bag/tokens.ts';
import { positionOf } from '../../src/night/commands.ts';
import { Umpire } from '../../src/night/umpire.ts';
import { SIDES } from '../../src/scenario/vocabulary.ts';
import type { Command, HouseRules } from '../../src/table/night-settings.ts';
import { Battle } from '../support/battle.ts';
import { Evening, refereedTable, SPLIT } from '../support/night.ts';
import { shipped } from '../support/shipped.ts';
import { documentOf, type Sketch } from '../support/sketch.ts';

const MORTARS = { id: 'mortars', name: 'Mortars', side: 'allied', kind: 'mortars', attack: 12, rounds: 2 };
const BAG = { modules: { bag: {} } };

/** Units whose ids end in 2 are led by the second British command. */
function evening(units: string, sketch: Sketch, script = '', rules: Partial<HouseRules> = {}, at = 'german.fire') {
  const document = documentOf({ at, units, options: { navalPoints: 0 }, ...sketch }) as { units: { id: string }[] };
  const own = document.units.map((unit) => (/\D2$/.test(unit.id) ? { ...unit, formation: 'right' } : unit));
  const start = new Battle(
    newGame(parseScenario({ ...document, formations: [{ id: 'right', name: 'R' }], units: own })),
  );
  return new Evening(refereedTable(script ? start.after(script) : start, rules, SPLIT)).settle();
}

const askedOf = (it: Evening) => SPLIT.flatMap(({ id }) => (it.of(id).ask ? `${id} ${it.of(id).ask?.kind}` : []));

const draw = (it: Evening, token: 'allied' | 'german') =>
  it.give('referee', `roll ${tokensInOrder(it.table.game.position).indexOf(token) + 1}`);

afterEach(() => void vi.useRealTimers());

describe('a token', () => {
  const units = 'rifle1 D2, rifle2 D6, mg H12';

  it('is offered to every command, and goes to the first to give an order', async () => {
    const it = await evening(units, BAG, 'draw allied');
    expect(askedOf(it)).toEqual(['allied-1 orders', 'allied-2 orders']);
    await it.give('allied-2', 'move rifle2 D7');
    expect(askedOf(it)).toEqual(['allied-2 orders']);
    await it.give('allied-2', 'end');
    expect(it.battle.asks).toBe('draw');
  });

  it('is skipped only when every command has left it, and the next is offered to them all again', async () => {
    const it = await evening(units, BAG, 'draw allied');
    await it.give('allied-1', 'end');
    expect(askedOf(it)).toEqual(['allied-2 orders']);
    await it.give('allied-2', 'end');
    await draw(it, 'allied');
    expect(askedOf(it)).toEqual(['allied-1 orders', 'allied-2 orders']);
  });

  it('is not spent by a tap that was meant for the one before', async () => {
    const it = await evening(units, BAG, 'draw allied');
    const { token } = it.of('allied-1');
    await it.give('referee', 'end');
    await draw(it, 'allied');
    expect(await it.send('allied-1', { type: 'order', order: { type: 'end' }, token })).toContain('moved on');
  });

  it('may be used by any command to fire a battery', async () => {
    const it = await evening(
      'rifle1 D2, rifle2 D6, panzer D4',
      { modules: { bag: { batteries: [MORTARS] } } },
      'draw allied',
    );
    expect(await it.give('allied-2', 'barrage mortars D4')).toBeNull();
    expect(it.battle.view.bag?.batteries).toEqual([{ id: 'mortars', rounds: 1 }]);
  });

  it("lets a commander rally another command's unit, on his own command's order", async () => {
    const it = await evening('captain1 D2, rifle2 D3 dispersed, mg H12', BAG, 'draw allied');
    expect(await it.give('allied-2', 'rally rifle2 by captain1')).toContain('another command');
    expect(await it.give('allied-1', 'rally rifle2 by captain1')).toBeNull();
    expect(it.battle.where('rifle2')).toBe('D3');
  });
});

describe('cover', () => {
  const [units, shot] = ['rifle1 D2, rifle2 D6, mg D8', 'draw german; fire mg at rifle2'];

  it('is offered to the command under fire, and to no other', async () => {
    const it = await evening(units, BAG, shot);
    expect(askedOf(it)).toEqual(['allied-2 take-cover']);
    expect(await it.give('allied-1', 'cover')).toBe('It is not your decision.');
    expect(await it.give('allied-2', 'cover')).toBeNull();
    expect(it.of('audience').events.at(-1)).toMatchObject({ type: 'took-cover', unit: 'rifle2' });
  });

  it('is declined when the shot clock runs out', async () => {
    vi.useFakeTimers({ shouldAdvanceTime: true, advanceTimeDelta: 1 });
    const it = await evening(units, BAG, shot, { shotSeconds: 60 });
    expect(it.of('allied-2').shotClock).not.toBeNull();
    await vi.advanceTimersByTimeAsync(60_000);
    expect(it.of('audience').events.at(-1)).toMatchObject({ type: 'stood-fast', unit: 'rifle2' });
  });
});

describe('under fog of war', () => {
  it('a chair sees each draw, and counts only its own tokens', async () => {
    const it = await evening('rifle1 A1, mg1 H9, mg3 H9', { modules: { bag: {}, fog: {} }, ground: 'woods H9' });
    const { scenario } = it.table.game.position;
    const counts = (chair: string) => SIDES.map((side) => tokensOf({ scenario, state: it.of(chair).state }, side));
    expect(['allied-1', 'german-1', 'audience', 'referee'].map(counts)).toEqual([
      [1, null],
      [null, 2],
      [null, null],
      [1, 2],
    ]);
    expect(['allied-1', 'german-1', 'audience'].map((chair) => it.of(chair).deciding)).toEqual([
      'dice',
      'dice',
      'dice',
    ]);
    await draw(it, 'german');
    await it.give('german-1', 'end');
    expect(JSON.stringify([it.heard['allied-1'], it.heard.audience])).not.toMatch(/token-skipped|"H9"/);
  });

  it('only the British hear of a try, a chip, a registration or a charge', async () => {
    const start = new Battle(newGame(shipped('night-patrol'))).after('end');
    const it = await new Evening(refereedTable(start)).settle();
    await it.override({ type: 'move', unit: 'red', hex: 'E3' });
    await it.override({ type: 'move', unit: 'sappers', hex: 'E3' });
    const { board } = it.table.game.position.scenario;
    const beyond = board.hex('E3').neighbours.find((hex) => board.hedges.has(board.hexside('E3', hex)));
    for (const text of ['spot red F3', 'roll 6', 'register red F3', 'roll 6', `lay sappers ${beyond}`]) {
      expect(await it.give(text.startsWith('roll') ? 'referee' : 'allied-1', text)).toBeNull();
    }
    const secrets = /chip-placed|registration-tried|charge-laid|"patrol":"red"|"kind":"(spotting|registration|watch)"/g;
    const heardBy = (chair: string) => new Set(JSON.stringify(it.heard[chair]).match(secrets)).size;
    expect(['allied-1', 'german-1', 'audience'].map(heardBy)).toEqual([7, 0, 0]);
    expect(it.of('audience').state.charges).toEqual([]);
  });
});

it.each(['bocage', 'night-patrol', 'hedgerow-company'])(
  'two commands a side play %s to its end, and somebody is always asked',
  { timeout: 60_000 },
  (name) => {
    const scenario = shipped(name);
    const commands = SIDES.flatMap((side): Command[] => {
      const last = scenario.counters.findLast((it) => it.side === side)?.formation ?? '';
      return [[], [last]].map((formations, seat) => ({ id: `${side}-${seat + 1}`, side, name: side, formations }));
    });
    const umpire = new Umpire(refereedTable(new Battle(newGame(scenario)), {}, commands));
    const chance = new Chance(1, 0);
    const send = (chair: string, order: Order) =>
      umpire.hear(chair, { type: 'order', token: umpire.tokenOf(chair), order });
    for (let asked = decision(umpire.table.game); asked; asked = decision(umpire.table.game)) {
      const [unasked, command] = [umpire.unaskedOrder(), commands.find(({ id }) => umpire.askOf(id))];
      if (asked.seat === 'dice') send('referee', { type: 'roll', value: chance.between(1, asked.sides) });
      else if (command) send(command.id, randomOrder(positionOf(umpire.table.game, commands, command), chance));
      else if (unasked) umpire.submit(unasked);
      // 3.11: an attack that needs two commands is the referee's to give.
      else if (umpire.askOf('referee')) send('referee', { type: asked.kind === 'orders' ? 'end' : 'pass' });
      else throw new Error(`nobody is asked for ${asked.kind} in ${umpire.table.game.position.state.phase}`);
    }
    expect(umpire.table.game.position.state.result).not.toBeNull();
  },
);
