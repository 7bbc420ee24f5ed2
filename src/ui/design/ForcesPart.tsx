import type { ReactElement } from 'react';
import type { Design } from '../../design/design.ts';
import { nameOf, typeOf, wayOf } from '../../design/forces.ts';
import { suggestedPlan } from '../../design/landing-plan.ts';
import type { UnitEntry } from '../../scenario/schema.ts';
import { CounterPicture } from '../counters/SpritePicture.tsx';
import { announce } from '../kit/Toast.tsx';
import { type Attention, IDLE, useEditing } from './editing.ts';
import { Formations } from './Formations.tsx';
import { entry } from './fields.tsx';
import { SideChoice } from './Palette.tsx';
import { Recruiting } from './Recruiting.tsx';
import { blankCounter } from './roster.ts';
import { UnitFields } from './UnitFields.tsx';

/** A passenger is listed with its carrier. */
function headingOf({ units }: Design, unit: UnitEntry): { turn: number; heading: string } {
  const leader = units.find(({ id }) => id === unit.carrier) ?? unit;
  const [way, { turn = 1 }] = [wayOf(leader), leader];
  if (way === 'sea' || way === 'edge')
    return { turn, heading: `${way === 'sea' ? 'Wave of' : 'By land from'} turn ${turn}` };
  return { turn: 0, heading: 'On the map' };
}

const opening = ({ id, hex }: UnitEntry): Partial<Attention> => ({ ...IDLE, unit: id, wanted: { hex, field: 'unit' } });

function Entry({ unit, next }: { unit: UnitEntry; next: UnitEntry | undefined }): ReactElement {
  const { design, unit: picked, attend } = useEditing();
  const [type, formation] = [typeOf(design, unit), design.formations.find(({ id }) => id === unit.formation)];
  const carrier = design.units.find(({ id }) => id === unit.carrier);
  const isPicked = unit.id === picked;
  return (
    <li>
      <button
        type="button"
        className="row"
        aria-expanded={isPicked}
        aria-current={isPicked}
        onClick={() => attend(isPicked ? IDLE : opening(unit))}
      >
        {type && <CounterPicture look={blankCounter(type, formation?.colour)} size={30} />}
        <span>
          {nameOf(design, unit)}
          <small>
            {[
              type?.name,
              formation?.name,
              carrier ? `in ${nameOf(design, carrier)}` : (unit.hex ?? (unit.enter && `by ${unit.enter.join(', ')}`)),
            ]
              .filter(Boolean)
              .join(' · ')}
          </small>
        </span>
      </button>
      {isPicked && <UnitFields unit={unit} onNamed={() => attend(next ? opening(next) : IDLE)} />}
    </li>
  );
}

export function ForcesPart(): ReactElement {
  const { design, side, edit, attend } = useEditing();
  const own = design.units.filter((unit) => (typeOf(design, unit)?.side ?? side) === side);
  const listed = own.map((unit) => ({ unit, ...headingOf(design, unit) })).sort((a, b) => a.turn - b.turn);
  const order = listed.map(({ unit }) => unit);
  const enrol = (units: readonly UnitEntry[], formation: string): void =>
    edit((sheet) => units.map(({ id }) => Object.assign(entry(sheet.units, id), { formation })));
  const plan = (): void => {
    const landingPlan = suggestedPlan(design);
    edit((sheet) => Object.assign(sheet, { landingPlan }));
    attend({ ...IDLE, unit: landingPlan[0]?.unit ?? null });
    announce(
      landingPlan.length > 0
        ? 'Pick any boat to see its wave on the map, or to change its place.'
        : 'There is no sea beside a beach.',
    );
  };
  return (
    <>
      <SideChoice />
      <Recruiting key={side} />
      <Formations />
      {[...new Set(listed.map(({ heading }) => heading))].map((heading) => {
        const units = listed.filter((it) => it.heading === heading).map(({ unit }) => unit);
        return (
          <section key={heading} className="listing" aria-label={heading}>
            <header className="wave-head">
              <h3 className="label">{`${heading} (${units.length})`}</h3>
              {design.formations.length > 0 && (
                <select
                  aria-label={`Put all in one formation: ${heading}`}
                  value=""
                  onChange={({ target }) => enrol(units, target.value)}
                >
                  <option value="">Put all in…</option>
                  {design.formations.map(({ id, name }) => (
                    <option key={id} value={id}>
                      {name}
                    </option>
                  ))}
                </select>
              )}
            </header>
            <ul>
              {units.map((unit) => (
                <Entry key={unit.id} unit={unit} next={order[order.indexOf(unit) + 1]} />
              ))}
            </ul>
          </section>
        );
      })}
      {own.some((unit) => wayOf(unit) === 'sea') && (
        <button type="button" onClick={plan}>
          Work out a landing plan to suggest
        </button>
      )}
    </>
  );
}
