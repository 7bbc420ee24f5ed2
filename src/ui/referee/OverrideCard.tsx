import { type ReactElement, useState } from 'react';
import type { HexId } from '../../hex/id.ts';
import { markersIn } from '../../rules/lookup.ts';
import type { Override } from '../../rules/overrides.ts';
import type { Unit } from '../../rules/state.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { isVehicle, MARKER_KINDS, SIDES } from '../../scenario/vocabulary.ts';
import { markerName } from '../../words/describe.ts';
import { tableName } from '../../words/modules/contacts.ts';
import { MARKER_WORDS } from '../../words/terms.ts';
import { lookOf } from '../board/looks.ts';
import { CounterPicture } from '../counters/SpritePicture.tsx';
import { Count } from './Count.tsx';
import { ReasonField } from './cards.tsx';
import { useDesk } from './desk.ts';
import { Features } from './Features.tsx';
import { Hexsides } from './Hexsides.tsx';

const FORT_DEFENCES = [8, 12, 20];

const STAGES = { ready: 'Yet to act', spent: 'Has acted', 'in-cover': 'In cover' };

/** 16.3 and 16.7: a unit's part in the round. */
function ActivationControls({ unit }: { unit: Unit }): ReactElement | null {
  const { following, override } = useDesk();
  const { id, name, activation, status, carrier, type } = unit;
  if (!activation || following.position.state.turn === 0 || status !== 'ashore' || carrier) return null;
  const now = activation.stage === 'waiting' ? 'ready' : activation.stage;
  const stages = (Object.keys(STAGES) as (keyof typeof STAGES)[]).filter(
    (it) => it !== 'in-cover' || !isVehicle(type.kind),
  );
  return (
    <fieldset className="toggles override-stage" aria-label={`${name} in this round`}>
      {stages.map((stage) => (
        <button
          key={stage}
          type="button"
          aria-pressed={stage === now}
          onClick={() => override({ type: 'set-activation', unit: id, stage })}
        >
          {STAGES[stage]}
        </button>
      ))}
    </fieldset>
  );
}

function UnitControls({ unit }: { unit: Unit }): ReactElement {
  const { following, lifted, lift, override } = useDesk();
  const { id, name, dispersed, rounds } = unit;
  const button = (verb: string, run: () => unknown, isPressed?: boolean): ReactElement => (
    <button type="button" aria-label={`${verb} ${name}`} aria-pressed={isPressed} onClick={run}>
      {verb}
    </button>
  );
  return (
    <li className="override-unit">
      <CounterPicture look={lookOf(following.position, unit)} size={44} />
      <b>{name}</b>
      <div className="toggles">
        {button('Move', () => lift(lifted === id ? null : id), lifted === id)}
        {button(dispersed ? 'Rally' : 'Disperse', () => override({ type: dispersed ? 'rally' : 'disperse', unit: id }))}
        {button('Remove', () => override({ type: 'remove', unit: id }))}
      </div>
      <ActivationControls unit={unit} />
      {rounds !== undefined && (
        <Count
          name={name}
          label="Shots"
          one="a shot"
          value={rounds}
          setTo={(shots) => ({ type: 'set-ammunition', unit: id, shots })}
        />
      )}
    </li>
  );
}

type Choices = readonly (readonly [label: string, override: Override])[];

/** 17.2: each kind of marker that the mission has, on its map or in its timetable. */
function contactsFor(scenario: Scenario, hex: HexId): Choices {
  const { markers = [], timetable = [] } = scenario.modules.contacts ?? {};
  const kinds = [...markers, ...timetable].map(({ grade, table }): [string, Override] => [
    `${grade}: ${tableName(scenario, table)}`,
    { type: 'add-contact', hex, grade, table },
  ]);
  return [...new Map(kinds)];
}

/** Everything that could be put in a hex, by kind. */
function useAdditions(hex: HexId): Record<string, Choices> {
  const { scenario, state } = useDesk().following.position;
  const off = (status: Unit['status']): Unit[] => state.units.filter((unit) => unit.status === status && !unit.carrier);
  const defences = new Set([...FORT_DEFENCES, ...scenario.markers.flatMap(({ defence }) => defence ?? [])]);
  const fresh = SIDES.map((side): [string, Choices] => [
    `A new ${scenario.sides[side]} unit`,
    scenario.unitTypes
      .filter((type) => type.side === side)
      .map(({ id, name }) => [name, { type: 'add', unitType: id, hex }]),
  ]);
  return {
    'Revive a unit': off('eliminated').map(({ id, name }) => [name, { type: 'revive', unit: id, hex }]),
    'A contact marker': contactsFor(scenario, hex),
    'A marker': [
      ...MARKER_KINDS.filter((kind) => kind !== 'fort').map(
        (marker) => [MARKER_WORDS[marker].name, { type: 'add-marker', marker, hex }] as const,
      ),
      ...[...defences]
        .sort((a, b) => a - b)
        .map((defence) => [`Fort, defence ${defence}`, { type: 'add-marker', marker: 'fort', hex, defence }] as const),
    ],
    'A unit still to come': off('waiting').map(({ id, name }) => [name, { type: 'move', unit: id, hex }]),
    'A unit that has left the field': state.contacts
      ? off('returned').map(({ id, name }) => [name, { type: 'move', unit: id, hex }])
      : [],
    ...Object.fromEntries(fresh),
  };
}

function Additions({ hex }: { hex: HexId }): ReactElement {
  const { override } = useDesk();
  const groups = Object.entries(useAdditions(hex)).filter(([, choices]) => choices.length > 0);
  const [chosen, choose] = useState('');
  const add = async (): Promise<unknown> => (await override(JSON.parse(chosen))) && choose('');
  return (
    <div className="override-add">
      <select aria-label={`What to put in ${hex}`} value={chosen} onChange={({ target }) => choose(target.value)}>
        <option value="">Add or revive…</option>
        {groups.map(([group, choices]) => (
          <optgroup key={group} label={group}>
            {choices.map(([label, it]) => (
              <option key={JSON.stringify(it)} value={JSON.stringify(it)}>
                {label}
              </option>
            ))}
          </optgroup>
        ))}
      </select>
      <button type="button" className="deed" disabled={!chosen} onClick={add}>
        Put in {hex}
      </button>
    </div>
  );
}

/** 3.10: all that the referee can do to one hex. */
export function OverrideCard(): ReactElement {
  const { following, hex, override } = useDesk();
  const { position } = following;
  const markers = hex ? [...new Map(markersIn(position, hex).map((it) => [it.kind, it])).values()] : [];
  return (
    <section className="override" aria-label="Override">
      <ReasonField />
      {hex && (
        <>
          <h3 className="label">In {hex}</h3>
          <ul>
            {position.state.units
              .filter((unit) => unit.hex === hex)
              .map((unit) => (
                <UnitControls key={unit.id} unit={unit} />
              ))}
            {markers.map((marker) => (
              <li key={marker.kind} className="override-add">
                <b>{markerName(marker)}</b>
                <button
                  type="button"
                  aria-label={`Remove the ${marker.kind}`}
                  onClick={() => override({ type: 'remove-marker', marker: marker.kind, hex })}
                >
                  Remove
                </button>
              </li>
            ))}
          </ul>
          <Features hex={hex} />
          <Additions key={hex} hex={hex} />
          <Hexsides hex={hex} />
        </>
      )}
    </section>
  );
}
