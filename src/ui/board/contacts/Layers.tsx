import { memo, type ReactElement, useContext } from 'react';
import type { HexId } from '../../../hex/id.ts';
import { contactsOf, missionOf } from '../../../modules/contacts/mission.ts';
import { stackIn } from '../../../rules/lookup.ts';
import type { Position } from '../../../rules/state.ts';
import { attacksToCome } from '../../../words/modules/contacts.ts';
import { contactSprite, flareSprite, foxholesSprite, smokeSprite, threatSprite } from '../../counters/contacts.ts';
import { type Sprite, shrunk } from '../../counters/sprite.ts';
import { Effects } from '../Effects.tsx';
import { centreOf } from '../geometry.ts';
import type { LayerProps, Layers } from '../modules/layers.ts';
import { Resolution, Sprites, type Stamp } from '../Sprites.tsx';
import { Air } from './Air.tsx';
import { MISSION_SCRIPT } from './effects.ts';

/** Where the Germans come from, in degrees clockwise from east. */
const FRONTS = { east: 0, south: 90, west: 180, north: 270 };

function stampIn({ scenario }: Position, hex: HexId, sprite: Sprite, east = 0, south = 0): Stamp {
  const { x, y } = centreOf(scenario.board.hex(hex));
  return { x: x + east, y: y + south, sprite };
}

const isTaken = (position: Position, hex: HexId): boolean => stackIn(position, hex).length > 0;

/** Under the counters: foxholes and smoke in the dark, and the markers and the timetable's arrows over it. */
const Ground = memo(function Ground({ position, beat }: LayerProps): ReactElement {
  const resolution = useContext(Resolution);
  const { markers, foxholes, smoke } = contactsOf(position);
  const { turn: now, result } = position.state;
  const degrees = FRONTS[missionOf(position).heading];
  const nextInEachHex = new Map((result ? [] : attacksToCome(position).toReversed()).map((it) => [it.hex, it]));
  const ground = [
    ...foxholes.map((hex) => stampIn(position, hex, foxholesSprite(...resolution))),
    ...smoke.map(({ hex, turn }) => stampIn(position, hex, smokeSprite(turn < now, ...resolution))),
  ];
  const warnings = [
    ...[...nextInEachHex.values()].map(({ hex, grade, turn }) =>
      stampIn(position, hex, threatSprite({ grade, turn, isNear: turn === now + 1, degrees }, ...resolution)),
    ),
    ...markers
      .filter(({ hex }) => !isTaken(position, hex))
      .map(({ hex, grade }) => stampIn(position, hex, contactSprite(grade, ...resolution))),
  ];
  return (
    <>
      <Sprites stamps={ground} />
      <Air {...{ position, beat }} />
      <Sprites stamps={warnings} />
    </>
  );
});

/** Over the counters: flares, and the markers that a counter would hide. */
const Marks = memo(function Marks({ position }: LayerProps): ReactElement {
  const [zoom, pixelRatio] = useContext(Resolution);
  const { markers, flares } = contactsOf(position);
  const covered = markers
    .filter(({ hex }) => isTaken(position, hex))
    .map(({ hex, grade }) => stampIn(position, hex, shrunk(contactSprite(grade, zoom / 2, pixelRatio), 1 / 2), 27, 31));
  const burning = flares.map((hex) => stampIn(position, hex, flareSprite(zoom, pixelRatio), 0, -44));
  return <Sprites stamps={[...covered, ...burning]} />;
});

export const LAYERS: Layers = { Ground, Marks, Effects: ({ beat }) => <Effects beat={beat} script={MISSION_SCRIPT} /> };
