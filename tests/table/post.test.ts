import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { readSave } from '../../src/game/save.ts';
import { addresseeOf, continues, postFrom } from '../../src/table/post.ts';
import { type Post, settingsSchema } from '../../src/table/settings.ts';
import { battle } from '../support/battle.ts';
import { played, reopen, tableFor } from '../support/table.ts';

const start = battle('german.assault', 'tank D1, pak F4');

it('shows the side that leaves all since its last order, which holding fire is not', () => {
  const { game } = start.after('end; end; move tank D2 D3; pass');
  expect(postFrom(game, 'allied')).toEqual({ here: 'allied', seen: { allied: 5, german: 2 } });
});

it('keeps count of what each side has seen, and addresses the file to the side that must decide', () => {
  const table = tableFor(start);
  table.playBy(postFrom(table.game, 'german'));
  expect(addresseeOf(table.game, table.settings.post as Post)).toBe('german');
  const { game, settings } = reopen(played(table, 'end'));
  expect(settings.post?.seen).toEqual({ allied: 0, german: 2 });
  expect(addresseeOf(game, settings.post as Post)).toBe('allied');
});

it('addresses the last file to the side that has not seen the end', () => {
  const { game } = battle('allied.assault', '', { turns: 1 }).after('end');
  expect(addresseeOf(game, { here: 'allied', seen: { allied: 2, german: 1 } })).toBe('german');
  expect(addresseeOf(game, { here: 'allied', seen: { allied: 2, german: 2 } })).toBe('allied');
});

it('knows a game played on from one that was played otherwise, or cut short', () => {
  const [earlier, later, other] = ['', '; end', '; move tank C1; end'].map(
    (more) => start.after(`end; end${more}`).game,
  );
  const moved = start.after('end; end; move tank E1').game;
  if (!earlier || !later || !other) throw new Error('three games were played');
  expect([continues(later, earlier), continues(earlier, later), continues(other, moved)]).toEqual([true, false, false]);
});

it('opens a file of format 1 for the side that must decide, with the whole staging still to be shown', () => {
  const { game, table } = readSave(readFileSync('tests/fixtures/format-1-by-file.json', 'utf8'));
  const post = settingsSchema.parse(table).post as Post;
  expect([addresseeOf(game, post), post.seen]).toEqual(['german', { allied: game.history.length, german: 0 }]);
});
