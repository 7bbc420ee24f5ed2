import type { ReactElement, ReactNode } from 'react';
import { missionOf } from '../../../modules/contacts/mission.ts';
import { countersLeft } from '../../../modules/contacts/packages.ts';
import { agenciesIn } from '../../../modules/contacts/support.ts';
import type { Position } from '../../../rules/state.ts';
import type { DieTable } from '../../../scenario/contacts-schema.ts';
import { spanOf } from '../../../scenario/die-table.ts';
import { resultName, tableName } from '../../../words/modules/contacts.ts';
import { listed, percent } from '../../../words/terms.ts';
import { Sheet } from '../../kit/Sheet.tsx';
import { RuleLink } from '../../rulebook/RuleLink.tsx';
import { answerWords } from './calls.ts';
import { changeWords, PRIORITY_WORDS, resultWords, shellsWords, skyWords, typeName, usesOf } from './words.ts';
import './contacts.css';

interface Entry {
  readonly lead: string | number;
  readonly name: string;
  readonly note?: string;
  readonly figure?: string;
}

interface ListingProps {
  readonly title: string;
  readonly columns: readonly string[];
  readonly entries: readonly Entry[];
  readonly children: ReactNode;
}

function Listing({ title, columns, entries, children }: ListingProps): ReactElement | null {
  if (entries.length === 0) return null;
  return (
    <section className="die-table">
      <h3>{title}</h3>
      <p className="quiet">{children}</p>
      <table aria-label={title}>
        <thead>
          <tr>
            {columns.map((column) => (
              <th key={column}>{column}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {entries.map(({ lead, name, note, figure }) => (
            <tr key={[lead, name, note].join()}>
              <th scope="row">{lead}</th>
              <td>
                {name} {note && <small>{note}</small>}
              </td>
              {figure && <td>{figure}</td>}
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}

function Rolled({ position, table }: { position: Position; table: DieTable }): ReactElement {
  const [{ scenario }, mission] = [position, missionOf(position)];
  const entries = table.rows
    .toSorted((a, b) => spanOf(a)[0] - spanOf(b)[0])
    .map((row): Entry => {
      const [first, last] = spanOf(row);
      return {
        lead: first < last ? `${first}–${last}` : first,
        name: resultName(scenario, row.result),
        note: resultWords(scenario, mission, row.result),
        figure: percent((last - first + 1) / table.die),
      };
    });
  return (
    <Listing title={table.name} columns={[`d${table.die}`, 'Result', 'Chance']} entries={entries}>
      {usesOf(scenario, mission, table.id)}
    </Listing>
  );
}

/** Section 17: all that a mission's file says of what may happen, and what is left of its counted things. */
export function TablesSheet({ position, onClose }: { position: Position; onClose(): void }): ReactElement {
  const { scenario } = position;
  const { tables, timetable, visibility, mix, priorities } = missionOf(position);
  const byTurn = (entries: (Entry & { lead: number })[]): Entry[] => entries.sort((a, b) => a.lead - b.lead);
  const attacks = timetable.flatMap(({ turns, grade, table, hexes }) => {
    const [contact, rolled] = [`Contact ${grade}`, tableName(scenario, table)];
    return turns.map((lead) => ({
      lead,
      name: `${contact} on ${listed(hexes)}`,
      note: rolled === contact ? '' : rolled,
    }));
  });
  const support = agenciesIn(position).map((it) => ({
    lead: it.missions,
    name: it.name,
    note: `${shellsWords(it)}. ${answerWords(position, it)}`,
  }));
  const counters = Object.entries(mix).map(([id, count]) => ({
    lead: `${countersLeft(position, id)} of ${count}`,
    name: typeName(scenario, id),
  }));
  const drills = priorities.map((it, place) => ({
    lead: place + 1,
    name: `${PRIORITY_WORDS[it.do]}${it.from ? `, from turn ${it.from}` : ''}`,
  }));
  return (
    <Sheet title="The mission's tables" className="die-tables" onClose={onClose}>
      <div className="die-table-columns">
        <Listing title="Timetable" columns={['Turn', 'Attack']} entries={byTurn(attacks)}>
          Each hex has a contact as the German fire phase opens. <RuleLink rule="17.5" />
        </Listing>
        {tables.map((table) => (
          <Rolled key={table.id} {...{ position, table }} />
        ))}
        <Listing
          title="Light and weather"
          columns={['Turn', 'Change']}
          entries={byTurn(visibility.map((it) => ({ lead: it.turn, name: changeWords(it) })))}
        >
          {skyWords(position)}. <RuleLink rule="17.10" />
        </Listing>
        <Listing title="Fire support" columns={['Left', 'Agency']} entries={support}>
          How many more times each can fire. <RuleLink rule="17.8" />
        </Listing>
        <Listing title="Counter mix" columns={['Left', 'Unit']} entries={counters}>
          A table brings only the counters that are left. <RuleLink rule="17.3" />
        </Listing>
        <Listing title="German vehicles" columns={['Order', 'Priority']} entries={drills}>
          Each does the first thing that it can. <RuleLink rule="17.7" />
        </Listing>
      </div>
    </Sheet>
  );
}
