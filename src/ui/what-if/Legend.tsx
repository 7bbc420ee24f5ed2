import type { ReactElement } from 'react';
import { MARKER_WORDS } from '../../words/terms.ts';
import { MarkerPicture } from '../counters/SpritePicture.tsx';
import { heatOf } from './Coast.tsx';

const SHADES = [0.05, 0.3, 0.55, 0.8, 1];

export function Legend(): ReactElement {
  return (
    <ul className="coast-legend" aria-label="Legend">
      <li>
        <span className="coast-shades">
          {SHADES.map((share) => (
            <span key={share} style={{ background: heatOf(share) }} />
          ))}
        </span>
        Units that arrive, in an average landing
      </li>
      <li>
        <b className="coast-pill">−0.17</b> Units lost there
      </li>
      {(['block', 'mines'] as const).map((kind) => (
        <li key={kind}>
          <MarkerPicture look={{ kind, count: 1, joins: [] }} size={28} /> {MARKER_WORDS[kind].name}
        </li>
      ))}
      <li>Each arrow is a boat’s aim: click the boat to change it</li>
    </ul>
  );
}
