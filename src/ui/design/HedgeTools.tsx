import type { ReactElement } from 'react';
import { FIELD, HEDGE, NO_BARRIER, WIRE } from '../../design/hedge-tools.ts';
import { changeBarrier, plant } from '../../design/hedges.ts';
import { boardOf } from '../../design/sketch.ts';
import { plantedHedges } from '../../scenario/planting.ts';
import { announce } from '../kit/Toast.tsx';
import { useEditing } from './editing.ts';
import { Group, ToolButton } from './fields.tsx';

export function HedgeTools(): ReactElement {
  const { design, edit } = useEditing();
  const board = boardOf(design);
  const plantAll = (): void => {
    if (plantedHedges(board).length > 0) edit((sheet) => plant(sheet, board));
    else announce('Hedges are planted on clear ground away from the coast, and this map has too little.');
  };
  return (
    <Group title="Hedges and wire">
      <div className="tools">
        <ToolButton tool={HEDGE}>Hedge</ToolButton>
        <ToolButton tool={FIELD}>Field</ToolButton>
        <ToolButton tool={WIRE}>Wire</ToolButton>
        <ToolButton tool={NO_BARRIER}>Erase</ToolButton>
      </div>
      <div className="buttons">
        <button type="button" onClick={plantAll}>
          Plant the whole map
        </button>
        <button
          type="button"
          disabled={board.hedges.size === 0}
          onClick={() => edit((sheet) => changeBarrier(sheet, board, 'hedges', { clear: [...board.hedges] }))}
        >
          Clear all hedges
        </button>
      </div>
    </Group>
  );
}
