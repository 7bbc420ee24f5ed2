import type { ReactElement } from 'react';
import type { Design } from '../../../design/design.ts';
import type { HexId } from '../../../hex/id.ts';
import { turnsWords } from '../../../words/modules/settings.ts';
import { IDLE, useEditing } from '../editing.ts';
import { leadingTo } from './pages.ts';

/** The markers and attacks in a hex, each with the field of its table. */
export function contactsIn({ modules }: Design, hex: HexId): { text: string; field: string }[] {
  const { markers = [], timetable = [], tables = [] } = modules.contacts ?? {};
  return [...markers, ...timetable]
    .filter(({ hexes }) => hexes.includes(hex))
    .map((contact) => {
      const place = tables.findIndex(({ id }) => id === contact.table);
      const when = timetable.find((it) => it === contact)?.turns;
      const text = `Contact ${contact.grade}${when ? ` on ${turnsWords(when)}` : ''}: ${tables[place]?.name ?? contact.table}`;
      return { text, field: `tables.${place}` };
    });
}

export function HexContacts({ hex }: { hex: HexId }): ReactElement[] {
  const { design, attend } = useEditing();
  return [...contactsIn(design, hex).entries()].map(([index, { text, field }]) => (
    <button key={index} type="button" onClick={() => attend({ ...IDLE, ...leadingTo(field) })}>
      {text}
    </button>
  ));
}
