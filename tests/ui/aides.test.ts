import { expect, it } from 'vitest';
import { reachIn } from '../../src/game/choices.ts';
import { unitOf } from '../../src/rules/lookup.ts';
import { remarksOnMove, withSurestWays } from '../../src/ui/modules/bocage/crossings.ts';
import { homewardDeed } from '../../src/ui/modules/recon/homeward.ts';
import { moveOffer } from '../../src/ui/orders/offers.ts';
import { type Battle, order } from '../support/battle.ts';
import { night, tested } from '../support/modules.ts';

function offerOf({ game: { position } }: Battle, unit: string, hex: string) {
  const usual = reachIn(position, unitOf(position, unit)).map((route) => moveOffer(unit, route));
  return withSurestWays(position, usual).find((it) => it.hex === hex);
}

it('a move goes round a tested hedge if the unit can afford to, and is marked if it cannot', () => {
  const fight = tested('allied.movement', 'tank D4', { hedges: 'D4-D5' });
  const round = offerOf(fight, 'tank', 'D5');
  expect([round?.tag, round?.order]).toMatchObject(['2', { path: [expect.any(String), 'D5'] }]);
  const walled = tested('allied.movement', 'tank D4', { hedges: 'C4-D4 C5-D4 D3-D4 D4-D5 D4-E4 D4-E5' });
  expect(offerOf(walled, 'tank', 'D5')?.tag).toBe('1?');
});

it('a move up to wire warns that there will be no assault across it', () => {
  const { position } = tested('allied.movement', 'rifle D3, mg D5', { wire: 'D4-D5' }).game;
  expect(remarksOnMove(position, order('move rifle D4'))).toEqual([
    { text: 'rifle rifle cannot assault across the wire.', isWarning: true },
  ]);
});

it('heading for home says whom it would strand, and is refused once it is too late', () => {
  const homeward = (minutes: number) => {
    const { position } = night('patrol1 via D1, patrol2 via G1, mg A9', { modules: { recon: { minutes } } }).after(
      'move patrol1 D1 D2 D3; roll 1 1; move patrol1 D4 D5 D6; roll 1 1; move patrol2 G1 G2; roll 1 1',
    ).game;
    const { label, refusal } = homewardDeed(position, unitOf(position, 'patrol1'));
    return refusal?.rule ?? label;
  };
  expect([30, 25, 20].map(homeward)).toEqual(['Head for home', 'Head for home, stranding patrol patrol2', '15.9']);
});
