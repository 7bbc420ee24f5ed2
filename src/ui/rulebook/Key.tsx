import type { ReactElement } from 'react';
import type { UnitType } from '../../scenario/schema.ts';
import { MARKER_KINDS } from '../../scenario/vocabulary.ts';
import { MARKER_WORDS } from '../../words/terms.ts';
import type { Badge, CounterLook } from '../counters/counter.ts';
import { CounterPicture, MarkerPicture } from '../counters/SpritePicture.tsx';

const SHERMAN: UnitType = {
  id: 'sherman',
  name: 'Sherman',
  side: 'allied',
  kind: 'armour',
  attack: 10,
  class: 'A',
  range: 8,
  defence: 8,
  move: 8,
  abilities: [],
};

const specimen = (...badges: Badge[]): CounterLook => ({
  type: SHERMAN,
  name: SHERMAN.name,
  stripe: '#d9b13b',
  badges,
  passenger: null,
});

const BADGE_WORDS: Record<Badge, { name: string; rule: string }> = {
  dispersed: { name: 'Dispersed', rule: '2.3' },
  fired: { name: 'Has fired', rule: '3.5' },
  moved: { name: 'Has moved', rule: '4.6' },
  forfeit: { name: 'Turn given up', rule: '10.4' },
  plotted: { name: 'Fire plotted', rule: '7.2' },
  spotted: { name: 'Spotted', rule: '5.4' },
  concealed: { name: 'Concealed', rule: '5.4' },
  active: { name: 'Has the token', rule: '16.3' },
  acted: { name: 'Has acted in this round', rule: '16.3' },
  covered: { name: 'In cover', rule: '16.7' },
};

/** What the things on the board mean. */
export function Key(): ReactElement {
  const entry = (picture: ReactElement, { name, rule }: { name: string; rule: string }): ReactElement => (
    <li key={name}>
      {picture}
      <a href={`#rule-${rule}`}>{name}</a>
    </li>
  );
  return (
    <section className="key">
      <h3 id="rule-key">Counters and markers</h3>
      <div className="key-counter">
        <CounterPicture look={specimen()} size={104} />
        <p>
          Along the top: attack, weapon class and range. Below: defence and movement allowance. The stripe shows the
          formation. A blue frame marks a unit that can still act.
        </p>
      </div>
      <ul>
        {(Object.keys(BADGE_WORDS) as Badge[]).map((badge) =>
          entry(<CounterPicture look={specimen(badge)} size={56} />, BADGE_WORDS[badge]),
        )}
      </ul>
      <ul>
        {MARKER_KINDS.map((kind) =>
          entry(
            <MarkerPicture look={{ kind, count: 1, joins: kind === 'mines' ? [] : [1, 4] }} size={66} />,
            MARKER_WORDS[kind],
          ),
        )}
      </ul>
    </section>
  );
}
