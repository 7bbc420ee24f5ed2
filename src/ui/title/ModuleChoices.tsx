import { type ReactElement, type ReactNode, useState } from 'react';
import { hasFog } from '../../rules/intelligence.ts';
import { isPlayedAsWritten, whyNoNight } from '../../scenario/module-checks.ts';
import type { Crossing } from '../../scenario/module-schema.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { withChoices } from '../../scenario/with-modules.ts';
import { Segments } from '../kit/Segments.tsx';
import { RuleLink } from '../rulebook/RuleLink.tsx';

const FOG_NAMES = { off: 'Off', on: 'On' };
const CROSSING_NAMES = { banks: 'Banks', tested: 'Tested' };
const NIGHT_NAMES = { off: 'Off', on: 'Patrol first' };
const BAG_NAMES = { off: 'Off', on: 'Draw tokens' };

const BOCAGE_NOTES = {
  off: 'Fields with hedges, which hide and shelter.',
  banks: 'Hedges slow men down, and tanks break gaps.',
  tested: 'Roll to cross each hedge, or stick fast.',
};

const FOG_OF_WAR = 'Fog of war: you see only the enemies that your units can see, and mines are hidden until found.';

const HANDOVERS =
  'The bag: play can change sides at every token. By file, or under fog at one screen, each change is a handover.';

interface RuleProps {
  readonly name: string;
  readonly note: string;
  /** Said in place of the choice, where there is none. */
  readonly settled?: string | false;
  readonly children: ReactNode;
}

function Rule({ name, note, settled, children }: RuleProps): ReactElement {
  return (
    <div className="module-choice">
      {settled ? (
        <p>
          <span className="label">{name}</span> <b>{settled}</b>
        </p>
      ) : (
        children
      )}
      <p className="quiet">{note}</p>
    </div>
  );
}

const asSentence = (reason: string): string => `${reason.replace(/^night reconnaissance/, 'It')}.`;

export interface ModuleChoices {
  readonly fields: ReactElement;
  /** What the players should know of the choices before they begin. */
  readonly notes: ReactNode;
  readonly isFoggy: boolean;
  /** Throws an InputError if the scenario cannot take them. */
  arranged(scenario: Scenario): Scenario;
}

/** The optional rules, chosen before a game. Those that a scenario was written for stay on. */
export function useModuleChoices(scenario: Scenario): ModuleChoices {
  const [fog, setFog] = useState<keyof typeof FOG_NAMES>('off');
  const [planted, setPlanted] = useState<Crossing | 'off'>('off');
  const [crossings, setCrossings] = useState(new Map<string, Crossing>());
  const [night, setNight] = useState<keyof typeof NIGHT_NAMES>('off');
  const [bag, setBag] = useState<keyof typeof BAG_NAMES>('off');

  const crossingIn = ({ name, modules }: Scenario): Crossing | undefined =>
    modules.bocage ? (crossings.get(name) ?? modules.bocage.crossing) : planted === 'off' ? undefined : planted;
  const addsNightTo = (it: Scenario): boolean => night === 'on' && whyNoNight(it) === null;
  const { modules } = scenario;
  const [crossing, noNight] = [crossingIn(scenario), whyNoNight(scenario)];
  const isFoggy = fog === 'on' || hasFog(scenario) || addsNightTo(scenario);
  const always = 'Always, in this scenario';

  const fields = (
    <>
      <Rule name="Fog of war" note="Hides the enemies that you cannot see." settled={hasFog(scenario) && always}>
        <Segments
          legend="Fog of war"
          value={isFoggy ? 'on' : 'off'}
          labels={FOG_NAMES}
          onChange={(value) => {
            setFog(value);
            if (value === 'off') setNight('off');
          }}
        />
      </Rule>
      <Rule name="Bocage" note={BOCAGE_NOTES[crossing ?? 'off']}>
        {modules.bocage && crossing ? (
          <Segments
            legend="Bocage"
            value={crossing}
            labels={CROSSING_NAMES}
            onChange={(value) => setCrossings(new Map(crossings).set(scenario.name, value))}
          />
        ) : (
          <Segments legend="Bocage" value={planted} labels={{ off: 'Off', ...CROSSING_NAMES }} onChange={setPlanted} />
        )}
      </Rule>
      <Rule
        name="Night reconnaissance"
        note={noNight ? asSentence(noNight) : 'Patrols scout before the battle. Brings fog.'}
        settled={modules.recon ? always : noNight !== null && 'Not in this scenario'}
      >
        <Segments legend="Night reconnaissance" value={night} labels={NIGHT_NAMES} onChange={setNight} />
      </Rule>
      <Rule name="The bag" note="No turns: each token drawn lets one unit act." settled={modules.bag && always}>
        <Segments legend="The bag" value={bag} labels={BAG_NAMES} onChange={setBag} />
      </Rule>
    </>
  );
  const notes = (
    <>
      {isFoggy && <p className="setup-note">{FOG_OF_WAR}</p>}
      {(bag === 'on' || modules.bag) && <p className="setup-note handover-note">{HANDOVERS}</p>}
    </>
  );
  const arranged = (it: Scenario): Scenario =>
    isPlayedAsWritten(it)
      ? it
      : withChoices(it, { fog: fog === 'on', bocage: crossingIn(it), recon: addsNightTo(it), bag: bag === 'on' });
  if (!isPlayedAsWritten(scenario)) return { fields, notes, isFoggy, arranged };
  const none = (
    <p className="quiet">
      {modules.quick ? 'A quick battle' : 'A mission'} is played as it is written, with no rules added.{' '}
      <RuleLink rule={modules.quick ? '18.1' : '17.1'} />
    </p>
  );
  return { fields: none, notes: null, isFoggy: false, arranged };
}
