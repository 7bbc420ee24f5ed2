import type { ReactElement } from 'react';
import type { UnitType } from '../../scenario/schema.ts';
import { MARKER_KINDS } from '../../scenario/vocabulary.ts';
import { MARKER_WORDS } from '../../words/terms.ts';
import { HEX_RADIUS } from '../board/geometry.ts';
import { fuelSprite, supplySprite } from '../board/quick/dumps.ts';
import { flagSprite, kitSprite, scorchSprite } from '../board/quick/signs.ts';
import { chipSprite, registrationSprite, searchedSprite } from '../counters/chips.ts';
import type { Badge, CounterLook } from '../counters/counter.ts';
import { chargeSprite, positionSprite } from '../counters/fieldworks.ts';
import { CounterPicture, MarkerPicture, SpritePicture } from '../counters/SpritePicture.tsx';
import { cachedSprite, type Sprite } from '../counters/sprite.ts';
import { usePixelRatio } from '../kit/pixel-ratio.ts';
import type { Boundary } from '../terrain/land/boundaries.ts';
import { paintBoundaries } from '../terrain/plates/bocage.ts';
import { penFor } from '../terrain/plates/plate.ts';
import { MISSION_SIGNS } from './mission-signs.ts';

const SHERMAN: UnitType = {
  id: 'sherman',
  name: 'Sherman',
  side: 'allied',
  kind: 'armour',
  attack: 10,
  class: 'A',
  range: 8,
  defence: 8,
  move: 8,
  abilities: [],
};

const specimen = (...badges: Badge[]): CounterLook => ({
  type: SHERMAN,
  name: SHERMAN.name,
  stripe: '#d9b13b',
  badges,
  passenger: null,
});

const BADGE_WORDS: Record<Badge, { name: string; rule: string }> = {
  dispersed: { name: 'Dispersed', rule: '2.3' },
  fired: { name: 'Has fired', rule: '3.5' },
  moved: { name: 'Has moved', rule: '4.6' },
  forfeit: { name: 'Turn given up', rule: '10.4' },
  plotted: { name: 'Fire plotted', rule: '7.2' },
  spotted: { name: 'Spotted', rule: '5.4' },
  concealed: { name: 'Concealed', rule: '5.4' },
  active: { name: 'Has the token or order', rule: '16.3' },
  acted: { name: 'Has acted', rule: '16.3' },
  stuck: { name: 'Stuck at a hedge', rule: '14.5' },
  covered: { name: 'In cover', rule: '16.7' },
};

const ELITE: UnitType = { ...SHERMAN, abilities: ['elite'] };

const SAPPERS: CounterLook = {
  ...specimen(),
  name: 'Sappers',
  type: { ...SHERMAN, kind: 'engineer', attack: 3, class: 'I', range: 2, defence: 10, move: 2 },
  charges: 2,
};

const SAMPLES = [
  { name: 'Hedge', rule: '14.1', barrier: 'hedges', isDown: false },
  { name: 'Gap', rule: '14.1', barrier: 'hedges', isDown: true },
  { name: 'Wire', rule: '14.7', barrier: 'wire', isDown: false },
  { name: 'Flattened wire', rule: '14.7', barrier: 'wire', isDown: true },
] as const;

const PATROLS = [
  { colour: '#c2453a', letter: 'R' },
  { colour: '#3f6fa8', letter: 'B' },
];

interface Sign {
  readonly name: string;
  readonly rule: string;
  readonly zoom: number;
  sprite(zoom: number, ratio: number): Sprite;
}

const QUICK_SIGNS: readonly Sign[] = [
  { name: 'Aid kit', rule: '18.4', zoom: 1.1, sprite: kitSprite },
  { name: 'Allied flag', rule: '18.6', zoom: 0.9, sprite: (...at) => flagSprite('allied', ...at) },
  { name: 'German flag', rule: '18.6', zoom: 0.9, sprite: (...at) => flagSprite('german', ...at) },
  {
    name: 'Supply dump, damaged',
    rule: '18.8',
    zoom: 0.75,
    sprite: (...at) => supplySprite({ side: 'german', damage: 1, strength: 4 }, ...at),
  },
  { name: 'Fuel dump', rule: '18.11', zoom: 0.9, sprite: fuelSprite },
  { name: 'Scorched', rule: '18.12', zoom: 0.75, sprite: (...at) => scorchSprite(0, ...at) },
];

const SIGNS: readonly Sign[] = [
  { name: 'Prepared position', rule: '14.6', zoom: 0.72, sprite: positionSprite },
  { name: 'Allied charge', rule: '14.8', zoom: 1.3, sprite: (...at) => chargeSprite('allied', ...at) },
  { name: 'German charge', rule: '14.8', zoom: 1.3, sprite: (...at) => chargeSprite('german', ...at) },
  { name: 'Chip', rule: '15.4', zoom: 1, sprite: (...at) => chipSprite(PATROLS.slice(0, 1), ...at) },
  { name: 'Shared chip', rule: '15.4', zoom: 1, sprite: (...at) => chipSprite(PATROLS, ...at) },
  { name: 'Found empty', rule: '15.3', zoom: 1.6, sprite: searchedSprite },
  { name: 'Registered', rule: '15.8', zoom: 0.7, sprite: registrationSprite },
  ...MISSION_SIGNS,
];

/** One hexside, from the map's own plates. */
function HexsideSample({ barrier, isDown }: Omit<Boundary, 'ends'>): ReactElement {
  const area = { x: -36, y: -33, width: 72, height: 66 };
  const ends = [
    { x: -HEX_RADIUS / 2, y: 0 },
    { x: HEX_RADIUS / 2, y: 0 },
  ] as const;
  const sprite = cachedSprite(['hexside', barrier, isDown], area, usePixelRatio(), (pen) => {
    const sheet = penFor(pen.canvas.width, pen.canvas.height);
    sheet.setTransform(pen.getTransform());
    paintBoundaries(sheet, { area, zoom: 1 }, [{ barrier, isDown, ends }]);
    pen.resetTransform();
    pen.drawImage(sheet.canvas, 0, 0);
  });
  return <SpritePicture sprite={sprite} zoom={1} size={66} />;
}

/** What the things on the board mean. */
export function Key(): ReactElement {
  const pixelRatio = usePixelRatio();
  const entry = (picture: ReactElement, { name, rule }: { name: string; rule: string }): ReactElement => (
    <li key={name}>
      {picture}
      <a href={`#rule-${rule}`}>{name}</a>
    </li>
  );
  const sign = ({ sprite, zoom, ...words }: Sign): ReactElement =>
    entry(<SpritePicture sprite={sprite(zoom, pixelRatio)} zoom={zoom} size={66} />, words);
  return (
    <section className="key">
      <h3 id="rule-key">Counters and markers</h3>
      <div className="key-counter">
        <CounterPicture look={specimen()} size={104} />
        <p>
          Along the top: attack, weapon class and range. Below: defence and movement allowance. The stripe shows the
          formation. A blue frame marks a unit that can still act.
        </p>
      </div>
      <ul>
        {(Object.keys(BADGE_WORDS) as Badge[]).map((badge) =>
          entry(
            <CounterPicture
              look={badge === 'covered' ? { ...SAPPERS, charges: 0, badges: [badge] } : specimen(badge)}
              size={56}
            />,
            BADGE_WORDS[badge],
          ),
        )}
      </ul>
      <ul>
        {MARKER_KINDS.map((kind) =>
          entry(
            <MarkerPicture look={{ kind, count: 1, joins: kind === 'mines' ? [] : [1, 4] }} size={66} />,
            MARKER_WORDS[kind],
          ),
        )}
      </ul>
      <ul>
        {entry(<CounterPicture look={{ ...specimen(), type: ELITE }} size={56} />, { name: 'Elite', rule: '16.9' })}
        {entry(<CounterPicture look={SAPPERS} size={56} />, { name: 'Two charges', rule: '14.8' })}
        {SAMPLES.map((sample) => entry(<HexsideSample {...sample} />, sample))}
        {SIGNS.map(sign)}
      </ul>
      <ul>{QUICK_SIGNS.map(sign)}</ul>
    </section>
  );
}
