import { type ReactElement, Suspense } from 'react';
import { capitalised } from '../../words/terms.ts';
import { Prose } from '../kit/Prose.tsx';
import { Segments } from '../kit/Segments.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { SHORTCUTS } from '../kit/shortcuts.ts';
import { StandingOrderField } from '../panel/StandingOrderField.tsx';
import { prefer, usePreferences } from '../storage/preferences.ts';
import { LandingTrials, OddsExplorer } from '../what-if/lazy.ts';
import { ForcesSheet } from './ForcesSheet.tsx';
import { usePlay } from './play.ts';
import { ScoreSheet } from './ScoreSheet.tsx';
import { type SheetName, settingsTitle } from './sheet-names.ts';

interface Closable {
  onClose(): void;
}

function BriefingSheet({ onClose }: Closable): ReactElement {
  const { session, snapshot } = usePlay();
  const { sides } = snapshot.position.scenario;
  const readers = session.people.filter((side) => !session.isShared || side === snapshot.confiding);
  const [only] = readers.length === 1 ? readers : [];
  return (
    <Sheet title={only ? `${sides[only]} briefing` : 'Briefings'} onClose={onClose}>
      {readers.map((side) => (
        <section key={side}>
          {!only && <h3 className="label">{sides[side]}</h3>}
          <Prose text={session.briefingFor(side) ?? 'This scenario has no briefing for you.'} />
        </section>
      ))}
    </Sheet>
  );
}

function SettingsSheet({ onClose }: Closable): ReactElement {
  const { session, snapshot } = usePlay();
  const { speed, sound } = usePreferences();
  const watchers = snapshot.position.state.quick ? [] : session.people;
  return (
    <Sheet title={settingsTitle(snapshot.position)} onClose={onClose}>
      {watchers.map((side) => (
        <StandingOrderField
          key={side}
          legend={`${snapshot.position.scenario.sides[side]} opportunity fire`}
          value={snapshot.settings.seats[side].standing}
          onChange={(value) => session.setStandingOrder?.(side, value)}
        />
      ))}
      {session.skip && (
        <Segments
          legend="Animation"
          value={speed}
          labels={{ normal: 'Normal', fast: 'Fast', instant: 'None' }}
          onChange={(it) => prefer({ speed: it })}
        />
      )}
      <Segments
        legend="Sound"
        value={sound ? 'on' : 'off'}
        labels={{ off: 'Off', on: 'On' }}
        onChange={(it) => prefer({ sound: it === 'on' })}
      />
    </Sheet>
  );
}

const CONTROLS = {
  Click: 'Pick a unit, a hex or a target. Click a stack again for the next unit in it',
  'Shift-click': 'Add a unit to those picked',
  'Right-click': 'Let go of what is picked',
  'Drag, wheel, pinch': 'Pan and zoom',
  'Tap, tap again': 'On a touch screen: see what would happen, then do it',
  'Arrows, Enter': 'On the map: move the cursor, and choose its hex',
};

function ShortcutsSheet({ onClose }: Closable): ReactElement {
  return (
    <Sheet title="Controls and shortcuts" onClose={onClose}>
      <dl className="shortcuts">
        {[CONTROLS, SHORTCUTS].flatMap(Object.entries).map(([keys, does]) => (
          <div key={keys}>
            <dt>
              <kbd>{capitalised(keys)}</kbd>
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </Sheet>
  );
}

export function OpenSheet({ name, onClose }: Closable & { name: SheetName }): ReactElement {
  const { session, snapshot } = usePlay();
  const { position } = snapshot;
  switch (name) {
    case 'briefing':
      return <BriefingSheet onClose={onClose} />;
    case 'forces':
      return <ForcesSheet position={session.snapshot().position} onClose={onClose} />;
    case 'score':
      return <ScoreSheet {...{ position, onClose }} />;
    case 'settings':
      return <SettingsSheet onClose={onClose} />;
    case 'shortcuts':
      return <ShortcutsSheet onClose={onClose} />;
    case 'trials':
      return (
        <Suspense>
          <LandingTrials {...{ position, onClose }} />
        </Suspense>
      );
    case 'odds':
      return (
        <Suspense>
          <OddsExplorer {...position.scenario} onClose={onClose} />
        </Suspense>
      );
  }
}
