import { type FormEvent, type ReactElement, useState } from 'react';
import { resize } from '../../design/ground.ts';
import { boardOf } from '../../design/sketch.ts';
import { type Brush, levelTool, NAME, NO_ROAD, ROAD, type Tool, terrainTool } from '../../design/tools.ts';
import { LIMITS } from '../../scenario/limits.ts';
import { type Mat, TERRAIN_SYMBOLS } from '../../scenario/vocabulary.ts';
import { capitalised } from '../../words/terms.ts';
import { Segments } from '../kit/Segments.tsx';
import { announce, complain } from '../kit/Toast.tsx';
import { useEditing } from './editing.ts';
import { Group, ToolButton } from './fields.tsx';
import { HedgeTools } from './HedgeTools.tsx';
import { SWATCHES } from './Painted.tsx';

const TERRAINS = Object.values(TERRAIN_SYMBOLS);
const LEVELS = [0, 1, 2, 3, 4, 5, 6, 7, 8, 9];
const BRUSHES: Record<Brush, string> = { hex: 'One hex', patch: 'Seven', fill: 'Fill' };

const MAT_NAMES: Record<Mat, string> = { grass: 'Grass', snow: 'Snow', desert: 'Desert' };

const brushesOf = (brush: Brush): Tool[] => [
  ...TERRAINS.map((it) => terrainTool(it, brush)),
  ...LEVELS.map((it) => levelTool(it, brush)),
];

function SizeForm(): ReactElement {
  const { design, edit } = useEditing();
  const { grid } = boardOf(design);
  const [size, setSize] = useState({ columns: String(grid.columns), rows: String(grid.rows) });
  const [columns, rows] = [Number(size.columns), Number(size.rows)];
  const apply = (event: FormEvent): void => {
    event.preventDefault();
    if (columns * rows > LIMITS.hexes) complain(`A map has at most ${LIMITS.hexes.toLocaleString('en-GB')} hexes.`);
    else {
      edit((sheet) => resize(sheet, columns, rows));
      if (columns < grid.columns || rows < grid.rows)
        announce(
          'Roads, hedges, names, works, markers and objectives beyond the new edges have gone. Undo brings them back.',
        );
    }
  };
  return (
    <form className="field-row" onSubmit={apply}>
      {(['columns', 'rows'] as const).map((side) => (
        <label key={side} className="draft-field field-number">
          {side === 'rows' ? 'Rows' : 'Hexes across'}
          <input
            type="number"
            required
            min={1}
            max={LIMITS.mapSide}
            value={size[side]}
            onChange={({ target }) => setSize({ ...size, [side]: target.value })}
          />
        </label>
      ))}
      <button type="submit" disabled={columns === grid.columns && rows === grid.rows}>
        Resize
      </button>
    </form>
  );
}

export function GroundPart(): ReactElement {
  const { design, tool, brush, edit, attend } = useEditing();
  const { columns, rows } = boardOf(design).grid;
  const changeBrush = (next: Brush): void =>
    attend({ brush: next, tool: brushesOf(next).find(({ key }) => key === tool.key) ?? tool });
  return (
    <>
      <Group title="Terrain">
        <div className="tools">
          {TERRAINS.map((terrain) => (
            <ToolButton key={terrain} tool={terrainTool(terrain, brush)}>
              <span className="tool-swatch" style={{ background: SWATCHES[terrain] }} />
              {capitalised(terrain)}
            </ToolButton>
          ))}
        </div>
      </Group>
      <Group title="Level">
        <div className="tools tools-levels">
          {LEVELS.map((level) => (
            <ToolButton key={level} tool={levelTool(level, brush)}>
              <span className="unseen">Level</span> {level}
            </ToolButton>
          ))}
        </div>
      </Group>
      <Segments legend="Brush" value={brush} labels={BRUSHES} onChange={changeBrush} />
      <Segments
        legend="Painted as, which changes no rule"
        value={boardOf(design).mat}
        labels={MAT_NAMES}
        onChange={(mat) => edit(({ map }) => Object.assign(map, { mat: mat === 'grass' ? undefined : mat }))}
      />
      <Group title="Roads and names">
        <div className="buttons">
          <ToolButton tool={ROAD}>Road</ToolButton>
          <ToolButton tool={NO_ROAD}>No road</ToolButton>
          <ToolButton tool={NAME}>Place name</ToolButton>
        </div>
      </Group>
      <HedgeTools />
      <Group title="Size, by the east and south edges" field="map">
        <SizeForm key={`${columns} ${rows}`} />
      </Group>
    </>
  );
}
