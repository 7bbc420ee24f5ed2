import type { ReactElement } from 'react';
import { contactsOf, missionOf } from '../../modules/contacts/mission.ts';
import { agenciesIn } from '../../modules/contacts/support.ts';
import type { Position } from '../../rules/state.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { counted, listed, needsWords } from '../../words/terms.ts';
import { changeWords, PRIORITY_WORDS, shellsWords, typeName } from '../modules/contacts/words.ts';

function alliedNotes(position: Position): string[] {
  const { bangalores } = contactsOf(position);
  return [
    ...agenciesIn(position).map((agency) => {
      const { name, missions, needs } = agency;
      return `${name}: ${counted(missions, 'mission')}${needs > 1 ? `, answering on ${needsWords(needs)}` : ''}. ${shellsWords(agency)}.`;
    }),
    ...(bangalores > 0 ? [`${counted(bangalores, 'Bangalore')}.`] : []),
  ];
}

/** 17.3 and 17.7: a person who plays the Germans is trusted to keep to these. */
function germanNotes(position: Position): string[] {
  const { scenario } = position;
  const { mix, priorities, routes } = missionOf(position);
  const own = Object.entries(mix).filter(([id]) => scenario.unitTypes.find((it) => it.id === id)?.side === 'german');
  const steps = priorities.map(
    (it) => `${PRIORITY_WORDS[it.do].toLowerCase()}${it.from ? ` (from turn ${it.from})` : ''}`,
  );
  return [
    ...(own.length > 0
      ? [
          `The tables bring your units, from ${listed(own.map(([id, count]) => `${count} × ${typeName(scenario, id)}`))}.`,
        ]
      : []),
    ...(steps.length > 0 ? [`Each vehicle does the first of these that it can: ${steps.join('; ')}.`] : []),
    ...routes.map(
      ({ hexes, exits }) => `A route for vehicles: ${hexes.join(', ')}${exits ? ', and off the map' : ''}.`,
    ),
  ];
}

/** Section 17: what a side's hand-out adds in a mission. */
export function MissionBriefing({ position, side }: { position: Position; side: Side }): ReactElement {
  const changes = missionOf(position).visibility.map((it) => `${changeWords(it)} on turn ${it.turn}.`);
  const notes = [...(side === 'allied' ? alliedNotes : germanNotes)(position), changes.join(' ')].filter(Boolean);
  return (
    <>
      {notes.length > 0 && <h3>In this mission</h3>}
      {[...new Set(notes)].map((note) => (
        <p key={note}>{note}</p>
      ))}
    </>
  );
}
