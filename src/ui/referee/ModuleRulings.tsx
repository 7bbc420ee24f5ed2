import type { ReactElement } from 'react';
import { batteriesIn } from '../../modules/bag/tokens.ts';
import { minutesLeft, reconOf } from '../../modules/recon/clock.ts';
import { isNight } from '../../modules/recon/rule-hooks.ts';
import type { Override } from '../../rules/overrides.ts';
import { SIDES } from '../../scenario/vocabulary.ts';
import { drawWords } from '../../words/modules/overrides.ts';
import { signed, timeWords } from '../../words/terms.ts';
import { useDesk } from './desk.ts';
import { TokenButtons } from './TokenButtons.tsx';

const CLOCK_STEPS = [-30, -5, 5, 30];

export function ClockRulings(): ReactElement | null {
  const { following, override } = useDesk();
  const { position } = following;
  if (!isNight(position) || position.state.result) return null;
  const left = minutesLeft(position);
  return (
    <section aria-label="The night's clock">
      <h3 className="label">{timeWords(left)} until dawn</h3>
      <div className="toggles">
        {CLOCK_STEPS.map((minutes) => (
          <button
            key={minutes}
            type="button"
            disabled={left + minutes < 0 || minutes > reconOf(position).minutes}
            onClick={() => override({ type: 'set-clock', minutesLeft: left + minutes })}
          >
            {signed(minutes)} min
          </button>
        ))}
      </div>
    </section>
  );
}

export function BatteryRulings(): ReactElement | null {
  const { following, override } = useDesk();
  const batteries = batteriesIn(following.position);
  if (batteries.length === 0 || following.isOver) return null;
  return (
    <section aria-label="Batteries">
      <h3 className="label">Shots left</h3>
      <ul className="battery-rulings">
        {batteries.map(({ id, name, rounds }) => {
          const button = (label: string, sign: string, shots: number): ReactElement => (
            <button
              type="button"
              aria-label={`${label} ${name}`}
              disabled={shots < 0}
              onClick={() => override({ type: 'set-shots', battery: id, shots })}
            >
              {sign}
            </button>
          );
          return (
            <li key={id}>
              <span>
                {name}: <b>{rounds}</b>
              </span>
              {button('Take a shot from', '−', rounds - 1)}
              {button('Give a shot to', '+', rounds + 1)}
            </li>
          );
        })}
      </ul>
    </section>
  );
}

export function DrawRuling({ onRuling }: { onRuling(given: Override): void }): ReactElement | null {
  const { events, position } = useDesk().following;
  const { scenario } = position;
  const drawn = events.findLast((event) => event.type === 'token-drawn')?.token;
  if (!drawn) return null;
  return (
    <section aria-label="Change the last draw">
      <h3 className="label">Change the last draw, which was {drawWords(scenario, drawn)}</h3>
      <p className="quiet">Any order given since is taken back.</p>
      <TokenButtons
        verb="Change it to"
        scenario={scenario}
        possible={[...SIDES, 'timer' as const].filter((token) => token !== drawn)}
        onToken={(token) => onRuling({ type: 'change-draw', token })}
      />
    </section>
  );
}
