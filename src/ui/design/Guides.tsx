import type { ReactElement } from 'react';
import { type ZoneName, zoneIn } from '../../design/zones.ts';
import type { HexId } from '../../hex/id.ts';
import type { Board, Hex } from '../../scenario/board.ts';
import { INKS } from '../board/inks.ts';
import { Pointing, Region } from '../board/shapes.tsx';
import { Tags } from '../board/Tags.tsx';
import type { Tag } from '../board/tag.ts';
import type { Editing } from './editing.ts';

const WASH = '#1f5d8c38';
const EARTH = '#7a4a1230';

/** What the design holds that the printed map does not show: levels, zones, positions, sectors, entry hexes and the landing plan. */
export function Guides({ board, editing, wave }: { board: Board; editing: Editing; wave?: number }): ReactElement {
  const { design, part, tool, unit } = editing;
  const [kind, subject] = tool.key.split(' ');
  const known = (ids: readonly HexId[] = []): Hex[] => ids.filter((id) => board.has(id)).map((id) => board.hex(id));
  const tag = (hex: Hex, text: string, ink: string): Tag => ({ hex, text, ink, place: 'middle' });
  const sectors = part === 'works' || part === 'forces' ? design.sectors : [];
  const zone =
    kind === 'zone' ? zoneIn(design, subject as ZoneName) : design.units.find(({ id }) => id === unit)?.enter;
  const boats = design.units.filter(({ turn }) => turn === wave).map(({ id }) => id);
  const runs = design.landingPlan.filter((berth) => boats.includes(berth.unit));
  const positions = known(zoneIn(design, 'positions'));
  const tags = [
    ...(part === 'works' ? positions.map((hex): Tag => ({ ...tag(hex, 'Prepared', INKS.work), place: 'peak' })) : []),
    ...(kind === 'level'
      ? board.hexes.filter(({ level }) => level > 0).map((hex) => tag(hex, String(hex.level), INKS.work))
      : []),
    ...sectors.flatMap(({ name, hexes }) =>
      known(hexes)
        .slice(hexes.length >> 1, (hexes.length >> 1) + 1)
        .map((hex): Tag => ({ ...tag(hex, name, INKS.friendly), place: 'peak' })),
    ),
  ];
  return (
    <>
      {kind === 'sector' && <Region hexes={known(board.offshore)} wash="transparent" ink={INKS.dark} />}
      {sectors.map(({ id, hexes }) => (
        <Region key={id} hexes={known(hexes)} wash={WASH} ink={INKS.friendly} />
      ))}
      <Region hexes={known(zone)} wash={WASH} ink={INKS.friendly} />
      <Region hexes={positions} wash={EARTH} ink={INKS.work} />
      {runs.map(({ unit: boat, sea, beach }) => (
        <Pointing
          key={boat}
          through={known([sea, beach])}
          ink={boat === unit ? INKS.picked : INKS.dark}
          width={3}
          short={0.1}
        />
      ))}
      <Tags tags={tags} />
    </>
  );
}
