import { type ReactElement, useState } from 'react';
import type { Scenario } from '../../scenario/scenario.ts';
import { beforeWave, waveTurns } from '../../what-if/rehearsal.ts';
import { Segments } from '../kit/Segments.tsx';
import { Sheet } from '../kit/Sheet.tsx';
import { SHIPPED } from '../title/shipped.ts';
import { Trials } from './Trials.tsx';

const LANDINGS = SHIPPED.filter((scenario) => waveTurns(scenario).length > 0);

/** The trials with no game: any wave of a shipped scenario, on a beach that the earlier waves have left. */
export function AnyLanding({ onClose }: { onClose(): void }): ReactElement {
  const [{ place, wave }, choose] = useState({ place: 0, wave: 0 });
  const scenario = LANDINGS[place] as Scenario;
  const turns = waveTurns(scenario);
  return (
    <Sheet title="Land a wave 1,000 times" className="what-if trials" onClose={onClose}>
      <div className="trials-choice">
        <Segments
          legend="Scenario"
          value={String(place)}
          labels={Object.fromEntries(LANDINGS.map(({ name }, index) => [index, name]))}
          onChange={(it) => choose({ place: Number(it), wave: 0 })}
        />
        <Segments
          legend="Wave"
          value={String(wave)}
          labels={Object.fromEntries(turns.map((_, index) => [index, `Wave ${index + 1}`]))}
          onChange={(it) => choose({ place, wave: Number(it) })}
        />
      </div>
      <Trials key={`${place} ${wave}`} known={beforeWave(scenario, turns[wave] as number)}>
        {wave > 0 && 'The earlier waves have left the shoreline.'}
      </Trials>
    </Sheet>
  );
}
