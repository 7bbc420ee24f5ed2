import type { ReactElement } from 'react';
import { rowLetters } from '../../hex/id.ts';
import type { Board, Hex } from '../../scenario/board.ts';
import type { Mat, Terrain } from '../../scenario/vocabulary.ts';
import { frameOf, linesAlong, lineThrough, outlineOf, spot } from './drawing.ts';

export const GROUND_ID = 'report-ground';

/** Room for the row letters and hex numbers. */
export const BORDER = 10;

/** Each terrain's colour, and a sign that tells it apart in greyscale. */
const LOOKS: Record<Terrain, { fill: string; sign?: string }> = {
  sea: { fill: '#b4d2e0' },
  beach: { fill: '#f3e5b9' },
  bluff: { fill: '#d9c299', sign: 'm-4-2v4m2.7-4v4m2.6-4v4m2.7-4v4' },
  clear: { fill: '#e3e6c6' },
  woods: { fill: '#aec497', sign: 'm-4 2a2.2 2.2 0 1 1 2-3.5a2.3 2.3 0 1 1 4 0a2.2 2.2 0 1 1 2 3.5z' },
  town: { fill: '#d8bfb0', sign: 'm-3 3v-4l3-2.5l3 2.5v4z' },
  stream: { fill: '#c9e0da', sign: 'm-5 0q2.5-3 5 0t5 0' },
  marsh: { fill: '#cbdcc3', sign: 'm-4 2h8m-4 0v-4m-2 4l-1-3m5 3l1-3' },
};

/** Where a mat's colours are not those above. */
const MAT_COLOURS: Record<Mat, Partial<Record<Terrain | 'road' | 'hedge', string>>> = {
  grass: {},
  snow: {
    clear: '#eef2f5',
    woods: '#a3bab3',
    town: '#cfc6c1',
    stream: '#cfe3ee',
    marsh: '#d5e0e0',
    road: '#7d736a',
    hedge: '#6f665e',
  },
  desert: {
    clear: '#efdcb0',
    beach: '#faf0d2',
    woods: '#bfc088',
    town: '#dcb694',
    stream: '#c6dcc4',
    road: '#9a7b54',
    hedge: '#85824d',
  },
};

const outlines = (hexes: readonly Hex[]): string => hexes.map((hex) => outlineOf(hex)).join('');

function FlatTerrain({ board }: { board: Board }): ReactElement {
  const { hexes, roads, places, hedges, wire } = board.printed;
  const colours = MAT_COLOURS[board.mat];
  const levels = [...new Set(hexes.map(({ level }) => level))].filter((level) => level > 0);
  return (
    <>
      {Object.entries(LOOKS).map(([terrain, { fill, sign }]) => {
        const own = hexes.filter((hex) => hex.terrain === terrain);
        return (
          <g key={terrain}>
            <path d={outlines(own)} fill={colours[terrain as Terrain] ?? fill} stroke="#5d574826" strokeWidth={0.35} />
            {sign && (
              <path
                d={own.map((hex) => `M${spot(hex)}${sign}`).join('')}
                fill="none"
                stroke="#5d574873"
                strokeWidth={0.5}
              />
            )}
          </g>
        );
      })}
      {levels.map((level) => (
        <path key={level} d={outlines(hexes.filter((hex) => hex.level >= level))} fill="#7a5c1e1c" />
      ))}
      <path
        d={roads.map((road) => lineThrough(road.map((id) => board.hex(id)))).join('')}
        fill="none"
        stroke={colours.road ?? '#fffdf6'}
        strokeWidth={1.6}
        strokeLinejoin="round"
      />
      <g fill="none" strokeLinecap="round">
        <path d={linesAlong(board, hedges)} stroke={colours.hedge ?? '#6d8f58'} strokeWidth={1.9} />
        <path d={linesAlong(board, wire)} stroke="#2b2e33" strokeWidth={1.3} strokeDasharray="0.1 2" />
      </g>
      {places
        .filter(({ kind }) => kind === 'town' || kind === 'beach')
        .map(({ name, hex }) => (
          <text
            key={`${hex} ${name}`}
            className="report-place"
            transform={`translate(${spot(board.hex(hex))})`}
            y={board.hex(hex).terrain === 'sea' ? 0 : 15}
          >
            {name}
          </text>
        ))}
    </>
  );
}

/** The terrain and its border, defined once for every map to use. */
export function Ground({ board, mapImage }: { board: Board; mapImage?: string }): ReactElement {
  const frame = frameOf(board);
  return (
    <svg className="report-definitions" aria-hidden="true">
      <defs>
        <g id={GROUND_ID}>
          {mapImage ? <image href={mapImage} {...frame} preserveAspectRatio="none" /> : <FlatTerrain board={board} />}
          {mapImage && <rect {...frame} fill="#fffdf6" opacity={0.22} stroke="none" />}
          {board.hexes
            .filter(({ row }) => row === 0)
            .map(({ id, x, column }) => (
              <text
                key={id}
                className="report-ruler"
                transform={`translate(${spot({ x, y: 0 })})`}
                y={frame.y - BORDER / 2}
              >
                {column + 1}
              </text>
            ))}
          {board.hexes
            .filter(({ column }) => column === 0)
            .map(({ id, y, row }) => (
              <text
                key={id}
                className="report-ruler"
                transform={`translate(${spot({ x: 0, y })})`}
                x={frame.x - BORDER / 2}
              >
                {rowLetters(row)}
              </text>
            ))}
        </g>
      </defs>
    </svg>
  );
}
