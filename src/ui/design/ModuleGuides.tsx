import { type ReactElement, useContext } from 'react';
import type { HexId } from '../../hex/id.ts';
import type { Board, Hex } from '../../scenario/board.ts';
import type { Mission } from '../../scenario/contacts-schema.ts';
import { centreOf } from '../board/geometry.ts';
import { INKS } from '../board/inks.ts';
import { Resolution, Sprites } from '../board/Sprites.tsx';
import { Pointing, Region } from '../board/shapes.tsx';
import { centreHexes, startingSigns } from '../board/starting-signs.ts';
import type { Editing } from './editing.ts';

const ZONE_WASH = '#bd2f1c1c';
const PICKED_WASH = `${INKS.picked}59`;

/** The hexes of a field such as `markers.2`. A table's are those that roll on it. */
function hexesOf({ markers, timetable, packages, tables }: Mission, field: string): readonly HexId[] {
  const [list, place] = field.split('.');
  const index = Number(place);
  if (list === 'packages') return packages[index]?.at ?? [];
  if (list === 'tables')
    return [...markers, ...timetable].flatMap(({ table, hexes }) => (table === tables[index]?.id ? hexes : []));
  return (list === 'markers' ? markers : list === 'timetable' ? timetable : [])[index]?.hexes ?? [];
}

/** A mission's or a quick battle's things on the map. Under its own tab, also its zone and routes, and what is in hand. */
export function ModuleGuides({ board, editing }: { board: Board; editing: Editing }): ReactElement {
  const { design, part, page, opened, tool } = editing;
  const resolution = useContext(Resolution);
  const known = (ids: readonly HexId[] = []): Hex[] => ids.filter((id) => board.has(id)).map((id) => board.hex(id));
  const mission = part === 'mission' ? design.modules.contacts : undefined;
  const picked = mission && hexesOf(mission, opened?.startsWith(page) ? opened : tool.key);
  const stamps = startingSigns(design.modules).flatMap(({ hex, draw }) =>
    known([hex]).map((it) => ({ ...centreOf(it), sprite: draw(...resolution) })),
  );
  return (
    <>
      <Region hexes={known(centreHexes(design.modules))} wash={PICKED_WASH} ink={INKS.work} />
      <Region hexes={known(mission?.zone)} wash={ZONE_WASH} ink={INKS.danger} />
      <Region hexes={known(picked)} wash={PICKED_WASH} ink={INKS.dark} inset={0.92} />
      {[...(mission?.routes.entries() ?? [])].map(([index, { hexes }]) => (
        <Pointing
          key={index}
          through={known(hexes)}
          ink={tool.key === `routes.${index}` ? INKS.picked : INKS.danger}
          width={tool.key === `routes.${index}` ? 5 : 3}
          short={0}
        />
      ))}
      <Sprites stamps={stamps} />
    </>
  );
}
