import type { HexId } from '../hex/id.ts';
import { type Mission, MOST_ENTRIES } from '../scenario/contacts-schema.ts';
import { removeFrom } from './design.ts';
import { wayBetween } from './ground.ts';
import { needMission, usualTable } from './mission.ts';
import { boardOf } from './sketch.ts';
import { listing, type Tool } from './tools.ts';

/** A tool's key is the field of the mission that it paints, such as `markers.2`. */
function painting(
  key: string,
  hint: string,
  hexesIn: (mission: Mission) => readonly HexId[] | undefined,
  put: (mission: Mission, hexes: HexId[]) => unknown,
): Tool {
  return listing(
    key,
    hint,
    ({ modules }) => (modules.contacts && hexesIn(modules.contacts)) ?? [],
    ({ modules }, hexes) => modules.contacts && put(modules.contacts, hexes),
  );
}

/** An entry keeps its last hex. The one after the last is made by its first. */
function putIn<Entry extends { hexes: HexId[] }>(
  list: Entry[],
  index: number,
  hexes: HexId[],
  fresh: () => Entry,
): void {
  if (hexes.length === 0) return;
  if (index === list.length && index < MOST_ENTRIES) list.push(fresh());
  Object.assign(list[index] ?? {}, { hexes });
}

const orNone = (hexes: HexId[]): HexId[] | undefined => (hexes.length > 0 ? hexes : undefined);

export const MISSION_ZONE = painting(
  'zone',
  'Drag over the hexes where a package may appear.',
  ({ zone }) => zone,
  (mission, hexes) => Object.assign(mission, { zone: orNone(hexes) }),
);

export const FOXHOLES = painting(
  'foxholes',
  'Click or drag to dig foxholes.',
  ({ foxholes }) => foxholes,
  (mission, foxholes) => Object.assign(mission, { foxholes }),
);

/** 17.2. A hex is taken from any other set of markers that can spare it. */
export function contactTool(index: number): Tool {
  const put = (mission: Mission, hexes: HexId[]): void => {
    const { markers } = mission;
    putIn(markers, index, hexes, () => ({ grade: 'A' as const, table: usualTable(mission), hexes }));
    for (const other of markers.filter((_, place) => place !== index))
      removeFrom(other.hexes, (hex) => other.hexes.length > 1 && hexes.includes(hex));
  };
  return painting(`markers.${index}`, 'Click a hex for each marker.', ({ markers }) => markers[index]?.hexes, put);
}

/** 17.5 */
export function attackTool(index: number): Tool {
  return painting(
    `timetable.${index}`,
    'Click each hex that has a contact on those turns.',
    ({ timetable }) => timetable[index]?.hexes,
    (mission, hexes) =>
      putIn(mission.timetable, index, hexes, () => ({
        turns: [1],
        grade: 'A' as const,
        table: usualTable(mission),
        hexes,
      })),
  );
}

/** 17.3 */
export function arrivalTool(index: number): Tool {
  return painting(
    `packages.${index}`,
    'Click the hexes where it comes on, the likeliest first.',
    ({ packages }) => packages[index]?.at,
    ({ packages }, hexes) => Object.assign(packages[index] ?? {}, { at: orNone(hexes) }),
  );
}

/** 17.7 */
export function routeTool(index: number): Tool {
  return {
    key: `routes.${index}`,
    hint: 'Click or drag on from where it starts. Click on the route to cut it back.',
    begin: (design) => (sheet, hex) => {
      if (!design.modules.contacts) return;
      const [board, { routes }] = [boardOf(design), needMission(sheet)];
      const old = routes[index]?.hexes.filter((id) => board.has(id)) ?? [];
      const [last, place] = [old.at(-1), old.indexOf(hex.id)];
      const onward = last ? wayBetween(board, board.hex(last), hex).map(({ id }) => id) : [hex.id];
      const hexes = place >= 0 ? old.slice(0, place + 1) : [...old, ...onward];
      if (String(hexes) !== String(routes[index]?.hexes)) putIn(routes, index, hexes, () => ({ hexes }));
    },
  };
}
