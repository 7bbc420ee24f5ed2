import { createContext, useContext, useMemo, useState } from 'react';
import type { Design } from '../../design/design.ts';
import type { Part } from '../../design/problems.ts';
import { type Brush, LOOK, type Tool } from '../../design/tools.ts';
import type { HexId } from '../../hex/id.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { useStore } from '../kit/store.ts';
import type { Workbench } from './workbench.ts';

export type MissionPage = 'contacts' | 'tables' | 'packages' | 'support';

/** What the designer is in the middle of. None of it is kept, or undone. */
export interface Attention {
  readonly part: Part;
  readonly page: MissionPage;
  /** The table, package or agency that is open, such as `tables.2`. */
  readonly opened: string | null;
  readonly tool: Tool;
  readonly brush: Brush;
  readonly side: Side;
  readonly hex: HexId | null;
  readonly unit: string | null;
  readonly type: string | null;
  /** A new object each time that a hex or a field should be brought into view. */
  readonly wanted: { readonly hex?: HexId; readonly field?: string } | null;
}

export interface Editing extends Attention {
  readonly design: Design;
  readonly edit: Workbench['edit'];
  attend(changes: Partial<Attention>): void;
}

export const EditingContext = createContext<Editing | null>(null);

export function useEditing(): Editing {
  const editing = useContext(EditingContext);
  if (!editing) throw new Error('useEditing needs an editor round it');
  return editing;
}

export const IDLE = { tool: LOOK, hex: null, unit: null, type: null, wanted: null };

export function hasPart({ modules }: Design, part: Part): boolean {
  return Boolean(part === 'mission' ? modules.contacts : part !== 'battle' || modules.quick);
}

export function useEditingOf(bench: Workbench): Editing {
  const { design } = useStore(bench);
  const [attention, setAttention] = useState<Attention>({
    ...IDLE,
    part: 'ground',
    page: 'contacts',
    opened: null,
    brush: 'hex',
    side: 'allied',
  });
  return useMemo(
    () => ({
      ...attention,
      ...(!hasPart(design, attention.part) && { ...IDLE, part: 'rules' }),
      design,
      edit: bench.edit,
      attend: (changes) => setAttention((last) => ({ ...last, ...changes })),
    }),
    [attention, design, bench],
  );
}
