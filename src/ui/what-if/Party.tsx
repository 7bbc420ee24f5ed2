import type { ReactElement, ReactNode } from 'react';
import type { Position, Unit } from '../../rules/state.ts';
import type { UnitType } from '../../scenario/schema.ts';
import { lookOf } from '../board/looks.ts';
import { CounterPicture } from '../counters/SpritePicture.tsx';
import { IconButton } from '../kit/IconButton.tsx';

interface PartyProps<Member> {
  readonly part: 'attacker' | 'target';
  readonly position: Position;
  readonly members: readonly Member[];
  /** The members as they stand in `position`. */
  readonly units: readonly Unit[];
  readonly roster: readonly UnitType[];
  readonly most?: number;
  /** The fields that a member has besides its type. */
  fields(member: Member, name: string, edit: (change: Partial<Member>) => void): ReactNode;
  onChange(members: Member[]): void;
}

/** One side of a skirmish: at least one unit, each of any type. */
export function Party<Member extends { readonly type: UnitType }>(props: PartyProps<Member>): ReactElement {
  const { part, position, members, units, roster, most = Number.POSITIVE_INFINITY, fields, onChange } = props;
  return (
    <ul className="party">
      {units.map((unit, index) => {
        const member = members[index] as Member;
        const edit = (change: Partial<Member>): void => onChange(members.with(index, { ...member, ...change }));
        return (
          <li key={unit.id}>
            <CounterPicture look={lookOf(position, unit)} size={68} />
            <select
              aria-label={`Type of ${part} ${index + 1}`}
              value={roster.indexOf(member.type)}
              onChange={(event) => edit({ type: roster[Number(event.target.value)] } as Partial<Member>)}
            >
              {roster.map(({ id, name }, place) => (
                <option key={id} value={place}>
                  {name}
                </option>
              ))}
            </select>
            {members.length > 1 && (
              <IconButton
                icon="close"
                label={`Remove ${unit.name}`}
                onClick={() => onChange(members.toSpliced(index, 1))}
              />
            )}
            <div>{fields(member, unit.name, edit)}</div>
          </li>
        );
      })}
      {members.length < most && (
        <li className="party-add">
          <button type="button" onClick={() => onChange([...members, members.at(-1) as Member])}>
            Add another {part}
          </button>
        </li>
      )}
    </ul>
  );
}
