import { type ReactElement, useContext } from 'react';
import { canAct } from '../../game/choices.ts';
import { unitOf } from '../../rules/lookup.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { deedsOf, whyIdle } from '../orders/deeds.ts';
import { NOTHING_PICKED, picking, toggled } from '../orders/draft.ts';
import { InPrivate } from '../play/Privacy.tsx';
import { usePlay } from '../play/play.ts';
import { RefusalNote } from '../rulebook/RuleLink.tsx';
import { UnitCard } from './UnitCard.tsx';
import { UnitRow } from './UnitRow.tsx';

function Deeds({ position, unit }: { position: Position; unit: Unit }): ReactElement {
  const { draft, act, tell } = usePlay();
  const inPrivate = useContext(InPrivate);
  const mayPlot = draft.tool !== 'plot' && canAct(position, unit, ['plot']);
  const deeds = draft.tool === 'bombard' ? [] : deedsOf(position, unit);
  const idle = canAct(position, unit) ? null : whyIdle(position, unit);
  return (
    <>
      {idle && <RefusalNote refusal={idle} />}
      <div className="buttons">
        {mayPlot && (
          <button
            type="button"
            className="deed"
            onClick={() => inPrivate(() => act({ draft: { ...draft, tool: 'plot' } }))}
          >
            Plot indirect fire
          </button>
        )}
        {deeds.map(({ label, action, refusal }) => (
          <button
            key={label}
            type="button"
            className={refusal ? 'refused' : 'order' in action ? 'deed' : undefined}
            onClick={() => (refusal ? tell({ refusal, hex: unit.hex }) : act(action))}
          >
            {label}
          </button>
        ))}
      </div>
    </>
  );
}

/** The units picked, and the orders that they can take without a hex. */
export function PickedCard({ position }: { position: Position }): ReactElement | null {
  const { snapshot, draft, act } = usePlay();
  const units = draft.units.map((id) => unitOf(snapshot.position, id));
  const [lead] = units;
  if (!lead) return null;
  if (units.length === 1) {
    return (
      <UnitCard position={snapshot.position} unit={lead} onLetGo={() => act({ draft: NOTHING_PICKED })}>
        <Deeds position={position} unit={unitOf(position, lead.id)} />
      </UnitCard>
    );
  }
  return (
    <section className="card listing" aria-label="Picked units">
      <h3>{units.length} units together</h3>
      <ul>
        {units.map((unit) => (
          <UnitRow
            key={unit.id}
            position={snapshot.position}
            unit={unit}
            onClick={() => act({ draft: picking(position, toggled(draft.units, unit.id)) })}
          >
            Leave out {unit.name}
          </UnitRow>
        ))}
      </ul>
    </section>
  );
}
