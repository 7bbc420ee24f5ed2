import { describe, expect, it } from 'vitest';
import { Chance } from '../../src/ai/chance.ts';
import { randomOrder } from '../../src/ai/random.ts';
import { type History, newGame, stepsOf } from '../../src/game/game.ts';
import { SIDES } from '../../src/scenario/vocabulary.ts';
import type { Choices } from '../../src/scenario/with-modules.ts';
import { addresseeOf, continues, postFrom } from '../../src/table/post.ts';
import type { Post } from '../../src/table/settings.ts';
import type { Table } from '../../src/table/table.ts';
import { Battle } from '../support/battle.ts';
import { WALL } from '../support/fog.ts';
import { inlandMelee } from '../support/melee.ts';
import { bag, banks, battery, night, tested } from '../support/modules.ts';
import { answer, played, reachOf, reopen, tableFor } from '../support/table.ts';

const HEDGE = { hedges: 'D4-D5' };
const FOG = { modules: { fog: {} } };
const GUNS = { bag: { batteries: [battery('mortars', 1)] } };

const GAMES: Choices[] = [
  { bocage: 'tested' },
  { bocage: 'banks', bag: true },
  { bocage: 'tested', recon: true },
  { bocage: 'tested', recon: true, bag: true },
];

function answerAtRandom(table: Table, chance: Chance): void {
  const seat = table.prompt?.decision.seat ?? 'dice';
  answer(table, table.automaticOrder() ?? (seat === 'dice' ? null : randomOrder(table.positionFor(seat), chance)));
}

describe('undo goes back', () => {
  const token = bag('rifle D1, captain D1, tank D2 dispersed, pioneer D3', { modules: GUNS }).after('draw allied');
  const out = night('patrol via D1, mg D4').after('move patrol D1; roll 1 1');
  const inFog = { ...HEDGE, ...FOG };
  const walled = bag('rifle D1, tank D2, mg D9', { ground: WALL, modules: { fog: {}, ...GUNS } }).after('draw allied');

  it.each([
    [
      'over a gap and a charge',
      banks('allied.movement', 'tank D4, sapper D4', HEDGE),
      'lay sapper D5; move tank D5',
      '2, then start',
    ],
    [
      'to the dice at a hedge',
      tested('allied.movement', 'rifle D4', HEDGE),
      'move rifle D5; roll 6; roll 6; end',
      '1, then die',
    ],
    [
      'to a gap that shows new ground',
      banks('allied.movement', 'tank D4', inFog),
      'move tank D5',
      '0, then revelation',
    ],
    [
      'to a hedge that is found free to try',
      tested('allied.movement', 'rifle D4', inFog),
      'move rifle D5',
      '0, then revelation',
    ],
    ['to a step by night', out, 'move patrol D2', '0, then revelation'],
    ["to the sentries' dice", out, 'move patrol D2; roll 1; roll 1', '0, then die'],
    ['to a shot that may have been declined', out, 'move patrol D2; roll 6; roll 6; pass', '0, then revelation'],
    ['over a return', out, 'return patrol', '1, then die'],
    ['to dawn', out, 'return patrol; end', '0, then revelation'],
    ["over an activation and a commander's rally", token, 'rally tank by captain; move captain C1; end', '3, then die'],
    ['to the next draw', token, 'move captain C1; end; roll 1', '0, then die'],
    ['to a target that takes cover', token, 'fire rifle at pioneer; cover', '0, then enemy'],
    ['to a target that stands fast', token, 'barrage mortars D3; pass', '0, then enemy'],
    ['to shells under fog of war', walled, 'barrage mortars D4', '0, then revelation'],
    ['to the end of a token under fog of war', walled, 'end', '0, then revelation'],
  ])('%s', (_, fight, script, reach) => {
    const table = played(tableFor(fight), script);
    expect([reachOf(table, 'allied'), reachOf(reopen(table), 'allied')]).toEqual([reach, reach]);
  });
});

it.each(GAMES)('in random play with %o, undo passes no die, no enemy decision and no news', (choices) => {
  const table = tableFor(new Battle(newGame(inlandMelee(choices))));
  const chance = new Chance(2, 0);
  const NEWS = ['sighted', 'mines-found', 'contact', 'chip-placed', 'found-empty', 'patrols-reported'];
  let undos = 0;
  while (table.prompt) {
    const before = table.game;
    answerAtRandom(table, chance);
    for (const side of SIDES) {
      const ways = [...table.waysBack(side)];
      const undone = stepsOf(table.game).slice(ways.at(-1)?.length ?? Infinity);
      const news = undone
        .flatMap(({ events }) => events)
        .filter((it) => NEWS.includes(it.type) && it.seenBy?.includes(side));
      expect([undone.filter(({ seat }) => seat !== side), news]).toEqual([[], []]);
      if (ways.length === 0) continue;
      table.undo(side, ways[0] as History);
      expect(table.game.position).toEqual(before.position);
      table.redo();
      undos++;
    }
  }
  expect(undos).toBeGreaterThan(3);
});

it.each(GAMES)('a game with %o goes by file just as it would at one table', (choices) => {
  const start = new Battle(newGame(inlandMelee(choices)));
  const [together, chances] = [tableFor(start), [new Chance(2, 0), new Chance(2, 0)] as const];
  while (together.prompt) answerAtRandom(together, chances[0]);

  let [table, files] = [tableFor(start), 0];
  table.playBy(postFrom(table.game, 'german'));
  while (table.prompt) {
    const post = table.settings.post as Post;
    const addressee = addresseeOf(table.game, post);
    if (addressee !== post.here) {
      const sent = table.game;
      table = reopen(table);
      expect([continues(table.game, sent), table.settings.post?.seen[post.here]]).toEqual([true, sent.history.length]);
      table.playBy({ ...post, here: addressee });
      table.catchUp();
      files++;
    }
    expect(['dice', addressee]).toContain(table.prompt?.decision.seat);
    answerAtRandom(table, chances[1]);
  }
  expect([stepsOf(table.game), files > 8]).toEqual([stepsOf(together.game), true]);
});
