import { type ReactElement, useState } from 'react';
import { contactsOf } from '../../modules/contacts/mission.ts';
import type { Position } from '../../rules/state.ts';
import type { Light, Weather } from '../../scenario/contacts-schema.ts';
import { TablesSheet } from '../modules/contacts/TablesSheet.tsx';
import { sightIn, skyWords } from '../modules/contacts/words.ts';
import './sky.css';

/** Strokes on a 20 by 20 grid. */
const LIGHT_SIGNS: Record<Light, string> = {
  day: 'M10 6.5a3.5 3.5 0 1 0 .01 0M10 1.5v2M10 16.5v2M1.5 10h2M16.5 10h2M4 4l1.4 1.4M16 4l-1.4 1.4M4 16l1.4-1.4M16 16l-1.4-1.4',
  twilight: 'M5.5 14a4.5 4.5 0 0 1 9 0M1.5 14h17M10 4v2.4M3.4 7.4L5 9M16.6 7.4L15 9M6 17.5h8',
  night: 'M9 2.5A7.6 7.6 0 1 0 17.3 12 6.4 6.4 0 0 1 9 2.5z',
};
const WEATHER_SIGNS: Record<Weather, string | null> = {
  clear: null,
  mist: 'M2 7.5h9M14 7.5h4M2 12.5h4M9 12.5h9',
  fog: 'M3 4h14M1.5 8h17M1.5 12h17M3 16h14',
};
const RAIN_SIGN = 'M7 3L4.5 9M13 3l-2.5 6M18 4l-2 5M7.5 12L5 18M13.5 12L11 18';

/** 17.10: the light, the weather and how far one sees. It opens the mission's tables. */
export function Sky({ position }: { position: Position }): ReactElement {
  const [isReading, setReading] = useState(false);
  const { light, weather, isRaining } = contactsOf(position);
  const signs = [LIGHT_SIGNS[light], WEATHER_SIGNS[weather], isRaining ? RAIN_SIGN : null].filter((it) => it !== null);
  const label = `${skyWords(position)}. Show the mission's tables`;
  return (
    <>
      <button type="button" className="sky" title={label} aria-label={label} onClick={() => setReading(true)}>
        {signs.map((sign) => (
          <svg key={sign} className="icon" viewBox="0 0 20 20" aria-hidden="true">
            <path d={sign} />
          </svg>
        ))}
        {sightIn(position)}
      </button>
      {isReading && <TablesSheet position={position} onClose={() => setReading(false)} />}
    </>
  );
}
