import { GRADES } from '../../scenario/contacts-schema.ts';
import type { UnitType } from '../../scenario/schema.ts';
import { contactSprite, flareSprite, foxholesSprite, smokeSprite, threatSprite } from '../counters/contacts.ts';
import { counterSprite } from '../counters/counter.ts';
import type { Sprite } from '../counters/sprite.ts';

interface Sign {
  readonly name: string;
  readonly rule: string;
  readonly zoom: number;
  sprite(zoom: number, pixelRatio: number): Sprite;
}

const BAZOOKA: UnitType = {
  id: 'bazooka',
  name: 'Bazooka',
  side: 'allied',
  kind: 'weapons',
  attack: 10,
  class: 'A',
  range: 2,
  defence: 6,
  move: 3,
  abilities: [],
};

const centred = (sprite: Sprite): Sprite => ({ ...sprite, x: -sprite.width / 2, y: -sprite.height / 2 });

/** Section 17, for the key. */
export const MISSION_SIGNS: readonly Sign[] = [
  ...GRADES.map(
    (grade): Sign => ({
      name: `Contact ${grade}`,
      rule: '17.2',
      zoom: 1,
      sprite: (...at) => contactSprite(grade, ...at),
    }),
  ),
  {
    name: 'Attack due on turn 3',
    rule: '17.5',
    zoom: 1,
    sprite: (...at) => centred(threatSprite({ grade: 'A', turn: 3, isNear: true, degrees: 90 }, ...at)),
  },
  {
    name: 'Three shots left',
    rule: '17.9',
    zoom: 0.97,
    sprite: (...at) =>
      counterSprite({ type: BAZOOKA, name: BAZOOKA.name, stripe: null, badges: [], passenger: null, rounds: 3 }, ...at),
  },
  { name: 'Flare', rule: '17.11', zoom: 1.2, sprite: flareSprite },
  { name: 'Smoke', rule: '17.12', zoom: 0.64, sprite: (...at) => smokeSprite(false, ...at) },
  { name: 'Smoke in its last turn', rule: '17.12', zoom: 0.64, sprite: (...at) => smokeSprite(true, ...at) },
  { name: 'Foxholes', rule: '17.13', zoom: 0.7, sprite: foxholesSprite },
];
