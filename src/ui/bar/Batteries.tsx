import type { ReactElement } from 'react';
import { type BatteryNow, batteriesIn } from '../../modules/bag/tokens.ts';
import type { Position } from '../../rules/state.ts';
import { SIDES } from '../../scenario/vocabulary.ts';
import { capitalised, counted } from '../../words/terms.ts';
import { ShellPicture, TokenPicture } from './pictures.tsx';

function Shots({ battery: { name, kind, rounds, hasFired } }: { battery: BatteryNow }): ReactElement {
  const words = `${name}: ${counted(rounds, 'shot')} left${hasFired ? ', and has fired in this round' : ''}`;
  return (
    <li className={hasFired || rounds === 0 ? 'battery-silent' : undefined} title={words}>
      <span className="unseen">{words}</span>
      <span aria-hidden="true">
        {capitalised(kind)} <b>{rounds}</b>
        <ShellPicture />
      </span>
    </li>
  );
}

/** 16.10: the shots that each off-map battery has left, a side to a line. */
export function Batteries({ position }: { position: Position }): ReactElement {
  const all = batteriesIn(position);
  return (
    <div className="batteries">
      {SIDES.filter((side) => all.some((it) => it.side === side)).map((side) => (
        <div key={side}>
          <TokenPicture token={side} />
          <ul aria-label={`${position.scenario.sides[side]} batteries`}>
            {all
              .filter((it) => it.side === side)
              .map((battery) => (
                <Shots key={battery.id} battery={battery} />
              ))}
          </ul>
        </div>
      ))}
    </div>
  );
}
