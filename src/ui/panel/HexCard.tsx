import { type ReactElement, useState } from 'react';
import type { HexId } from '../../hex/id.ts';
import { markersIn, stackIn } from '../../rules/lookup.ts';
import { withPassenger } from '../../rules/units.ts';
import { ghostNames, groundText, hexNotes, markerName } from '../../words/describe.ts';
import { MARKER_WORDS } from '../../words/terms.ts';
import { useTabletop } from '../board/tabletop.ts';
import { MarkerPicture } from '../counters/SpritePicture.tsx';
import { whyUntouchable } from '../orders/deeds.ts';
import { picking, strongestFirst } from '../orders/draft.ts';
import { RefusalNote, RuleLink } from '../rulebook/RuleLink.tsx';
import { UnitCard } from './UnitCard.tsx';
import { UnitRow } from './UnitRow.tsx';

/** Everything in a hex, however deep in the stack: units, passengers and markers. */
export function HexCard({ hex }: { hex: HexId }): ReactElement {
  const { snapshot, draft, act } = useTabletop();
  const { position, ask } = snapshot;
  const [studiedId, study] = useState<string>();
  const units = strongestFirst(stackIn(position, hex)).flatMap((unit) => withPassenger(position, unit));
  const others = units.filter(({ id }) => draft.units.length !== 1 || id !== draft.units[0]);
  const studied = draft.units.length === 0 ? (units.find(({ id }) => id === studiedId) ?? units[0]) : undefined;
  const untouchable = studied && ask && studied.side !== ask.side ? whyUntouchable(ask.position, studied) : null;
  const notes = hexNotes(position, position.scenario.board.hex(hex)).join(' ');
  const markers = markersIn(position, hex);
  const kinds = [...new Map(markers.map((marker) => [marker.kind, marker])).values()];
  return (
    <>
      {studied && (
        <UnitCard position={position} unit={studied}>
          {untouchable && <RefusalNote refusal={untouchable} />}
        </UnitCard>
      )}
      <section className="listing" aria-label={`Hex ${hex}`}>
        <h3 className="label">In {hex}</h3>
        <p className="quiet">{groundText(position, position.scenario.board.hex(hex))}</p>
        {notes && <p>{notes}</p>}
        {ghostNames(position, hex).map((name) => (
          <p key={name}>{name}.</p>
        ))}
        <ul>
          {others.map((unit) => (
            <UnitRow
              key={unit.id}
              {...{ position, unit }}
              onClick={() =>
                ask?.kind === 'orders' && unit.side === ask.side
                  ? act({ draft: picking(position, [unit.id]) })
                  : study(unit.id)
              }
            />
          ))}
          {kinds.map((marker) => {
            const count = markers.filter(({ kind }) => kind === marker.kind).length;
            return (
              <li key={marker.kind} className="row">
                <MarkerPicture
                  look={{ kind: marker.kind, count, joins: marker.kind === 'mines' ? [] : [1, 4] }}
                  size={34}
                />
                <span>
                  {[marker.name, markerName(marker), count > 1 && `×${count}`].filter(Boolean).join(' · ')}
                  <small>
                    {MARKER_WORDS[marker.kind].effect}. <RuleLink rule={MARKER_WORDS[marker.kind].rule} />
                  </small>
                </span>
              </li>
            );
          })}
        </ul>
      </section>
    </>
  );
}
