import { type Design, edited } from '../../src/design/design.ts';
import { judge } from '../../src/design/problems.ts';
import { boardOf } from '../../src/design/sketch.ts';
import type { Tool } from '../../src/design/tools.ts';

export const faultsIn = (design: Design) => judge(design).problems.filter(({ isCaution }) => !isCaution);

/** One stroke through hexes such as `D1 D2`. */
export function drawn(design: Design, tool: Tool, way: string): Design {
  const hexes = way.split(' ').map((id) => boardOf(design).hex(id));
  const stroke = hexes[0] && tool.begin(design, hexes[0]);
  return edited(design, (sheet) => hexes.map((hex, step) => stroke?.(sheet, hex, hexes[step - 1] ?? null)));
}
