import { describe, expect, it } from 'vitest';
import { decision, type Game, play } from '../../src/index.ts';
import { hintsFor } from '../../src/lesson/coaching.ts';
import { quickBattle } from '../../src/quick/generate.ts';
import { DIE_FACES } from '../../src/rules/dice.ts';
import { unitOf } from '../../src/rules/lookup.ts';
import type { OrderOf } from '../../src/rules/orders.ts';
import { parseScenario } from '../../src/scenario/scenario.ts';
import { AIDE } from '../../src/ui/modules/quick/aide.ts';
import { shotOffers } from '../../src/ui/modules/quick/blasting.ts';
import { blastForecast } from '../../src/ui/modules/quick/blasts.ts';
import { remarksOnMove } from '../../src/ui/modules/quick/moves.ts';
import { ending } from '../../src/ui/modules/quick/turn.ts';
import { type Blasting, NOTHING_PICKED } from '../../src/ui/orders/draft.ts';
import { USUAL_CHOICES, withRecipe } from '../../src/ui/quick/choices.ts';
import { recipeOf } from '../../src/ui/quick/link.ts';
import { hexNotes } from '../../src/words/describe.ts';
import { whyItEnded } from '../../src/words/modules/quick-score.ts';
import { verdictName } from '../../src/words/terms.ts';
import { type Battle, order } from '../support/battle.ts';
import { quick } from '../support/modules.ts';

const FLAGS = { game: 'flag', bases: { allied: 'A1', german: 'C3' } };

/** Every way that the dice can fall, with its chance. */
function outcomesOf(game: Game, chance = 1): { game: Game; chance: number }[] {
  if (decision(game)?.seat !== 'dice') return [{ game, chance }];
  return DIE_FACES.flatMap((value) => outcomesOf(play(game, { type: 'roll', value }), chance / 6));
}

describe('the preview of a blast', () => {
  const { game } = quick(
    'rifle C2, vickers D4, mg1 D6, mg2 C7 dispersed, pak H12',
    { game: 'demolition', bases: { allied: 'A12', german: 'B5' }, strength: 20, fuel: ['C5', 'C6'] },
    { ground: 'woods D6' },
  );

  it.each(['bombard rifle C5', 'bombard rifle D5', 'shoot vickers C5', 'shoot vickers B5'])(
    'gives the chances that the rules give: %s',
    (text) => {
      const { casualties, dumps } = blastForecast(game.position, order(text) as Blasting);
      const outcomes = outcomesOf(play(game, order(text)));
      const chanceThat = (isSo: (after: Game['position']) => boolean) =>
        outcomes.reduce((sum, it) => sum + (isSo(it.game.position) ? it.chance : 0), 0);
      for (const { id, dispersed: wasDispersed } of game.position.state.units) {
        const { eliminated = 0, dispersed = 0 } = casualties.find(({ unit }) => unit.id === id) ?? {};
        expect(eliminated, id).toBeCloseTo(
          chanceThat((it) => unitOf(it, id).status === 'eliminated'),
          9,
        );
        const isShaken = (it: Game['position']) => unitOf(it, id).dispersed && unitOf(it, id).status !== 'eliminated';
        expect(dispersed, id).toBeCloseTo(wasDispersed ? 0 : chanceThat(isShaken), 9);
      }
      const damages = outcomes.map((it) => it.game.position.state.quick?.tally.allied ?? 0);
      expect(dumps).toEqual([
        {
          side: 'german',
          chance: expect.closeTo(
            chanceThat((it) => it.state.quick?.tally.allied !== 0),
            9,
          ),
          most: Math.max(...damages),
        },
      ]);
    },
  );
});

it('a shot at fuel says whom it would hurt, and whose it is if nobody is picked', () => {
  const labels = (units: string) => {
    const { position } = quick(`vickers C3, pak H12${units}`, { fuel: ['C5'] }).game;
    return shotOffers(position, unitOf(position, 'vickers')).map(({ label }) => label);
  };
  expect(['', ', rifle C6', ', mg B5', ', rifle C6, mg B5'].flatMap(labels)).toEqual([
    'Shoot the fuel in C5, 50%: hurts nobody',
    'Shoot the fuel in C5, 50%: hurts your side',
    'Shoot the fuel in C5, 50%',
    'Shoot the fuel in C5, 50%: hurts both sides',
  ]);
  const { position } = quick('vickers C3, mg B5', { fuel: ['C5'] }).game;
  expect(AIDE.offers?.(position, NOTHING_PICKED, [])).toMatchObject([
    { label: `Shoot the fuel in C5, 50% (${unitOf(position, 'vickers').name})` },
  ]);
});

it('a move says what it would gain, and what it would risk', () => {
  const remarks = ({ game }: Battle, text: string) =>
    remarksOnMove(game.position, order(text) as OrderOf<'move'>)
      .map((it) => it.text)
      .join(' ');
  const start = quick('rifle1 B3, rifle2 G5 dispersed, mg H7', { ...FLAGS, kits: ['H5'], fuel: ['G6'] });
  expect(remarks(start, 'move rifle1 C3')).toContain('It takes the enemy flag.');
  const bearing = start.after('move rifle1 C3; end; end; move rifle1 B3; end; end');
  expect(remarks(bearing, 'move rifle1 A3')).toContain('wins the game');
  expect(remarks(start, 'move rifle2 H5')).toMatch(/aid kit in H5.*could fire on it there.*fuel in G6/);
});

it('ending the turn asks first only if it would waste an order or an attack', () => {
  const start = quick('rifle1 D3, rifle2 A1, mg D5', { orders: 1 });
  const wastes = [start, start.after('move rifle1 D4'), start.after('move rifle2 A2')].map(
    (it) => ending(it.game.position).waste,
  );
  expect(wastes).toEqual(['You have 1 order left.', 'rifle rifle1 could still attack.', null]);
});

it("the result is told in the game's own terms", () => {
  const told = ({ game: { position } }: Battle) => {
    const { result } = position.state;
    return result && `${verdictName(position.scenario, result)}. ${whyItEnded(position).text}`;
  };
  const turns = (count: number) => Array(count).fill('end; end').join(';');
  const dumps = { game: 'demolition', bases: { allied: 'A12', german: 'C5' }, strength: 1 };
  expect(
    [
      quick('captain A1, rifle A9, mg H1', { game: 'crossroads' }, { turns: 2 }).after(turns(2)),
      quick('rifle D11, mg H1', {}, { turns: 2 }).after(turns(2)),
      quick('rifle D11, mg H1', {}, { turns: 9 }).after(turns(5)),
      quick('rifle A1, mg1 C1, mg2 H12', {}, { turns: 1, victory: { perLoss: 1 } }).after(
        'bombard rifle C1; roll 6 1; end; end',
      ),
      quick('rifle A1, mg C1').after('bombard rifle C1; roll 6 1'),
      quick('vickers C3, mg H1', dumps).after('shoot vickers C5; roll 6'),
      quick('rifle B3, mg H12', FLAGS, { turns: 1 }).after('move rifle C3; end; end'),
    ].map(told),
  ).toEqual([
    'Draw. Time ran out on turn 2. The sides are level.',
    'British victory. Time ran out on turn 2. The British side leads by 2 points.',
    'British victory. The British side held the crossroads for 5 turns.',
    'British victory. Time ran out on turn 1. The British side has lost fewer units: none against 1.',
    'British victory. The German side was wiped out.',
    'British victory. The German supply dump blew up.',
    'British victory. Time ran out on turn 1. The British side holds the only flag taken.',
  ]);
});

it("a hex's notes name what stands in it", () => {
  const { position } = quick('rifle B3, mg H7', { ...FLAGS, kits: ['E5'], fuel: ['G6'] }).game;
  const notes = ['A1', 'E5', 'G6', 'D4'].map((hex) => hexNotes(position, position.scenario.board.hex(hex)).join(' '));
  expect(notes).toEqual([
    'The British flag is here. The British back edge.',
    expect.stringMatching(/^Aid kit/),
    expect.stringMatching(/^Fuel dump/),
    '',
  ]);
});

it('a hint points out an enemy beside the fuel, and then the aim of the game', () => {
  const { position } = quick('vickers C3, mg B5, pak H12', { fuel: ['C5'] }).game;
  const rules = hintsFor(position).map(({ rule }) => rule);
  expect([rules[0], rules.at(-1)]).toEqual(['18.11', '18.7']);
});

it('a battle has a link only while its code would make it again', () => {
  const recipe = { size: 'armour', mat: 'snow', game: 'flag', seed: 999_999 } as const;
  const { document } = quickBattle(recipe);
  expect(recipeOf(parseScenario(document))).toEqual(recipe);
  expect(recipeOf(parseScenario({ ...document, units: document.units.slice(1) }))).toBeNull();
  expect(withRecipe(USUAL_CHOICES, recipe).seeds).toEqual([999_999, 0, 1]);
});
