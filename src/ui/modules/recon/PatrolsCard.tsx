import type { ReactElement } from 'react';
import { canAct } from '../../../game/choices.ts';
import { reconOf } from '../../../modules/recon/clock.ts';
import type { Note } from '../../../modules/recon/facts.ts';
import { patrolsStillOut } from '../../../modules/recon/patrols.ts';
import { goesOutByNight, isNight, isPatrol } from '../../../modules/recon/rule-hooks.ts';
import type { Position, Unit } from '../../../rules/state.ts';
import { listed } from '../../../words/terms.ts';
import { picking } from '../../orders/draft.ts';
import { UnitRow } from '../../panel/UnitRow.tsx';
import { usePlay } from '../../play/play.ts';
import { RuleLink } from '../../rulebook/RuleLink.tsx';
import type { Ask } from '../../session/snapshot.ts';
import { isTimeShort, minutesHome } from './homeward.ts';

function whereabouts(position: Position, unit: Unit): string {
  if (unit.status === 'waiting') return 'not yet out';
  if (unit.status !== 'ashore') return unit.status === 'returned' ? 'reported in' : 'lost';
  if (!isPatrol(unit)) return `in ${unit.hex}`;
  const minutes = minutesHome(position, unit);
  if (minutes === 0) return 'on the start line';
  return Number.isFinite(minutes) ? `${minutes} min from home` : 'cut off';
}

function carriedBy(position: Position, { id }: Unit): string {
  const { chips, registrations } = reconOf(position);
  const own = (what: string, notes: readonly Note[]): string[] => {
    const hexes = notes.flatMap((it) => (it.patrol === id ? it.hex : []));
    return hexes.length > 0 ? [`${what} ${listed(hexes)}.`] : [];
  };
  return [...own('Someone in', chips), ...own('Registered', registrations)].join(' ');
}

/** Everyone who may go out: what each carries, and how far it has to bring it. */
export function PatrolsCard({ ask: { position, side } }: { ask: Ask }): ReactElement | null {
  const { draft, act } = usePlay();
  if (side !== 'allied' || !isNight(position)) return null;
  const isShort = isTimeShort(position, patrolsStillOut(position));
  const out = position.state.units.filter((unit) => unit.side === side && goesOutByNight(unit));
  return (
    <section className="card listing" aria-label="Patrols">
      <ul>
        {out
          .toSorted((a, b) => Number(isPatrol(b)) - Number(isPatrol(a)))
          .map((unit) => (
            <UnitRow
              key={unit.id}
              {...{ position, unit }}
              note={carriedBy(position, unit)}
              aria-current={draft.units.includes(unit.id)}
              disabled={!canAct(position, unit)}
              onClick={() => act({ draft: picking(position, [unit.id]) })}
            >
              {unit.name},{' '}
              <b className={isShort && isPatrol(unit) && minutesHome(position, unit) > 0 ? 'warning' : undefined}>
                {whereabouts(position, unit)}
              </b>
            </UnitRow>
          ))}
      </ul>
      <p className="quiet">
        Only what is brought home counts. <RuleLink rule="15.9" />
      </p>
    </section>
  );
}
