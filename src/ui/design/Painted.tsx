import { type ReactElement, useState } from 'react';
import { Group } from 'react-konva';
import type { Board, Hex } from '../../scenario/board.ts';
import type { Barrier } from '../../scenario/hexsides.ts';
import type { Terrain as Ground } from '../../scenario/vocabulary.ts';
import type { Camera } from '../board/camera.ts';
import { INKS } from '../board/inks.ts';
import { Pointing, Region } from '../board/shapes.tsx';
import { Terrain } from '../terrain/Terrain.tsx';
import { Hexsides } from './Hexsides.tsx';

export const SWATCHES: Record<Ground, string> = {
  sea: '#9cc7d6',
  beach: '#efdfae',
  bluff: '#c9a877',
  clear: '#dde2bb',
  woods: '#86ab68',
  town: '#c4856c',
  stream: '#a9d2c4',
  marsh: '#b5cfb4',
};

const HEDGE_GREEN = '#4d7040';

/** Plain colours for what has changed since the map was last painted. */
function WetPaint({ board, dry }: { board: Board; dry: Board }): ReactElement {
  const was = ({ id }: Hex): Hex | undefined => (dry.has(id) ? dry.hex(id) : undefined);
  const changed = board.hexes.filter((hex) => hex.terrain !== was(hex)?.terrain);
  const newRoads = board.hexes.flatMap((hex) =>
    hex.roadTo.filter((id) => id > hex.id && !was(hex)?.roadTo.includes(id)).map((id) => [hex, board.hex(id)]),
  );
  const fresh = (barrier: Barrier): string[] => [...board[barrier]].filter((it) => !dry[barrier].has(it));
  return (
    <>
      {Object.entries(SWATCHES).map(([terrain, wash]) => (
        <Region key={terrain} hexes={changed.filter((hex) => hex.terrain === terrain)} wash={wash} />
      ))}
      {newRoads.map((through) => (
        <Pointing key={through.map(({ id }) => id).join()} through={through} ink={INKS.work} width={3} short={0} />
      ))}
      <Hexsides board={board} hexsides={fresh('hedges')} ink={HEDGE_GREEN} width={8} />
      <Hexsides board={board} hexsides={fresh('wire')} ink={INKS.dark} width={3} dash={[2, 6]} />
    </>
  );
}

interface Coat {
  readonly board: Board;
  readonly number: number;
}

/** The painted map of a board that keeps changing. Each new coat is painted out of sight, and one at a time. */
export function Painted({ board, camera }: { board: Board; camera: Camera }): ReactElement {
  const [{ dry, wet }, setCoats] = useState<{ dry: Coat; wet: Coat | null }>({ dry: { board, number: 0 }, wet: null });
  if (!wet && board !== dry.board) setCoats({ dry, wet: { board, number: dry.number + 1 } });
  return (
    <>
      {[dry, ...(wet ? [wet] : [])].map((coat) => (
        <Group key={coat.number} visible={coat === dry}>
          <Terrain
            board={coat.board}
            camera={camera}
            onSharp={() => coat === wet && setCoats({ dry: coat, wet: null })}
          />
        </Group>
      ))}
      {board !== dry.board && <WetPaint board={board} dry={dry.board} />}
    </>
  );
}
