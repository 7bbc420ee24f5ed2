import type { ReactElement } from 'react';
import { reconOf } from '../../../modules/recon/clock.ts';
import type { Note } from '../../../modules/recon/facts.ts';
import { patrolsStillOut } from '../../../modules/recon/patrols.ts';
import { isNight, isPatrol } from '../../../modules/recon/rule-hooks.ts';
import type { Position, Unit } from '../../../rules/state.ts';
import { listed } from '../../../words/terms.ts';
import { RuleLink } from '../../rulebook/RuleLink.tsx';
import type { Ask } from '../../session/snapshot.ts';
import { isTimeShort, minutesHome } from './homeward.ts';

function whereabouts(position: Position, patrol: Unit): string {
  if (patrol.status === 'waiting') return 'Not yet out';
  if (patrol.status !== 'ashore') return patrol.status === 'returned' ? 'Reported in' : 'Lost';
  const minutes = minutesHome(position, patrol);
  if (minutes === 0) return 'On the start line';
  return Number.isFinite(minutes) ? `${minutes} min from home` : 'Cut off';
}

/** What each patrol carries, and how far it has to bring it. */
export function PatrolsCard({ ask: { position, side } }: { ask: Ask }): ReactElement | null {
  if (side !== 'allied' || !isNight(position)) return null;
  const { chips, registrations } = reconOf(position);
  const isShort = isTimeShort(position, patrolsStillOut(position));
  return (
    <section className="card" aria-label="Patrols">
      {position.state.units.filter(isPatrol).map((patrol) => {
        const own = (notes: readonly Note[]): string =>
          listed(notes.flatMap((it) => (it.patrol === patrol.id ? it.hex : [])));
        const carried = [
          own(chips) && `Someone in ${own(chips)}.`,
          own(registrations) && `Registered ${own(registrations)}.`,
        ];
        return (
          <ul key={patrol.id} className="sums">
            <li className={isShort && minutesHome(position, patrol) > 0 ? 'warning' : undefined}>
              {patrol.name} <b>{whereabouts(position, patrol)}</b>
            </li>
            {carried.some(Boolean) && <li className="quiet">{carried.join(' ')}</li>}
          </ul>
        );
      })}
      <p className="quiet">
        Only what is brought home counts. <RuleLink rule="15.9" />
      </p>
    </section>
  );
}
