import type { ReactElement, ReactNode } from 'react';
import { winningTally } from '../../game/features.ts';
import { batteriesIn } from '../../modules/bag/tokens.ts';
import { agenciesIn } from '../../modules/contacts/support.ts';
import { rulesOf } from '../../modules/quick/battle.ts';
import { minutesLeft, reconOf } from '../../modules/recon/clock.ts';
import { isNight } from '../../modules/recon/rule-hooks.ts';
import type { Override } from '../../rules/overrides.ts';
import type { Light, Weather } from '../../scenario/contacts-schema.ts';
import { isSideless, SIDES, sideOf } from '../../scenario/vocabulary.ts';
import { drawWords } from '../../words/modules/overrides.ts';
import { signed, timeWords } from '../../words/terms.ts';
import { Segments } from '../kit/Segments.tsx';
import { Count } from './Count.tsx';
import { useDesk } from './desk.ts';
import { TokenButtons } from './TokenButtons.tsx';

const CLOCK_STEPS = [-30, -5, 5, 30];

const LIGHT_NAMES: Record<Light, string> = { day: 'Day', twilight: 'Twilight', night: 'Night' };
const WEATHER_NAMES: Record<Weather, string> = { clear: 'Clear', mist: 'Mist', fog: 'Fog' };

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

function Counts({ heading, children }: { heading: string; children: ReactNode }): ReactElement {
  return (
    <section aria-label={heading}>
      <h3 className="label">{heading}</h3>
      <div className="referee-counts">{children}</div>
    </section>
  );
}

/** 16.10 and 17.8 */
export function BatteryRulings(): ReactElement | null {
  const { position, isOver } = useDesk().following;
  const [heading, one] = position.state.contacts ? ['Fire missions left', 'a mission'] : ['Shots left', 'a shot'];
  const guns = [...batteriesIn(position), ...agenciesIn(position).map((it) => ({ ...it, rounds: it.missions }))];
  if (guns.length === 0 || isOver) return null;
  return (
    <Counts heading={heading}>
      {guns.map(({ id, name, rounds }) => (
        <Count
          key={id}
          {...{ name, one }}
          value={rounds}
          setTo={(shots) => ({ type: 'set-shots', battery: id, shots })}
        />
      ))}
    </Counts>
  );
}

/** 17.10 */
export function VisibilityRulings(): ReactElement | null {
  const { following, override } = useDesk();
  const { contacts } = following.position.state;
  if (!contacts || following.isOver) return null;
  const { light, weather } = contacts;
  const set = (change: { light?: Light; weather?: Weather }): unknown =>
    override({ type: 'set-visibility', light, weather, ...change });
  return (
    <div className="referee-counts">
      <Segments legend="Light" value={light} labels={LIGHT_NAMES} onChange={(it) => set({ light: it })} />
      <Segments legend="Weather" value={weather} labels={WEATHER_NAMES} onChange={(it) => set({ weather: it })} />
    </div>
  );
}

/** 18.3, 18.7 and 18.8 */
export function QuickRulings(): ReactElement | null {
  const { position, isOver } = useDesk().following;
  const { scenario, state } = position;
  const { quick, phase } = state;
  if (!quick || isOver || isSideless(phase)) return null;
  const most = winningTally(scenario);
  const [heading, one] =
    rulesOf(position).game === 'demolition' ? ['Damage done', 'a point of damage done'] : ['Points', 'a point'];
  return (
    <>
      <Counts heading="Orders left in this turn">
        <Count
          name={scenario.sides[sideOf(phase)]}
          one="an order"
          value={quick.ordersLeft}
          setTo={(orders) => ({ type: 'set-orders', orders })}
        />
      </Counts>
      {most && (
        <Counts heading={`${heading}: ${most} wins`}>
          {SIDES.map((side) => (
            <Count
              key={side}
              {...{ one, most }}
              name={scenario.sides[side]}
              value={quick.tally[side]}
              setTo={(tally) => ({ type: 'set-tally', side, tally })}
            />
          ))}
        </Counts>
      )}
    </>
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
