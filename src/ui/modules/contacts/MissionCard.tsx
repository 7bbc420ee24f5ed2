import { type ReactElement, useState } from 'react';
import { contactsOf, missionOf } from '../../../modules/contacts/mission.ts';
import type { Position } from '../../../rules/state.ts';
import type { HeadquartersEvent } from '../../../scenario/contacts-schema.ts';
import { attacksToCome, EVENT_WORDS } from '../../../words/modules/contacts.ts';
import { counted, listed } from '../../../words/terms.ts';
import { usePlay } from '../../play/play.ts';
import type { Ask } from '../../session/snapshot.ts';
import { SupportSheet } from './SupportSheet.tsx';
import { TablesSheet } from './TablesSheet.tsx';
import { changeWords, skyWords } from './words.ts';
import './contacts.css';

/** 17.6: the others are over as soon as they happen. */
const LASTING: readonly HeadquartersEvent[] = [
  'sitrep',
  'comm-trouble',
  'no-mortars',
  'no-artillery',
  'leadership',
  'keep-moving',
];

function outlookOf(position: Position): string {
  const { turn } = position.state;
  const [{ markers, bangalores }, mission] = [contactsOf(position), missionOf(position)];
  const [change] = mission.visibility.filter((it) => it.turn > turn).sort((a, b) => a.turn - b.turn);
  const attacks = attacksToCome(position);
  const next = attacks.filter((it) => it.turn === attacks[0]?.turn);
  return [
    next[0] && `Attack on ${listed([...new Set(next.map(({ hex }) => hex))])} on turn ${next[0].turn}`,
    change && `${changeWords(change)} on turn ${change.turn}`,
    mission.markers.length > 0 && counted(markers.length, 'contact marker'),
    mission.bangalores > 0 && counted(bangalores, 'Bangalore'),
  ]
    .filter(Boolean)
    .join(' · ');
}

/** How the mission stands: the sky, the events in force, and what is to come. */
export function MissionCard({ ask: { position } }: { ask: Ask }): ReactElement | null {
  const { tool, battery } = usePlay().draft;
  const [isReading, setReading] = useState(false);
  if (tool) return tool === 'barrage' && !battery ? <SupportSheet position={position} /> : null;
  return (
    <section className="card outlook" aria-label="The mission">
      <p>
        <b>{skyWords(position)}</b>
        <small className="quiet">{outlookOf(position)}</small>
      </p>
      <button type="button" onClick={() => setReading(true)}>
        Tables
      </button>
      {LASTING.filter((it) => contactsOf(position).inForce.includes(it)).map((it) => (
        <p key={it} className="in-force">
          <b>{EVENT_WORDS[it].name}.</b> {EVENT_WORDS[it].effect}.
        </p>
      ))}
      {isReading && <TablesSheet position={position} onClose={() => setReading(false)} />}
    </section>
  );
}
