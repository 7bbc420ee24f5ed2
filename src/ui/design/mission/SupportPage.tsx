import type { ReactElement } from 'react';
import { addAgency, needMission, removeAgency } from '../../../design/mission.ts';
import { type Agency, ARMS, LIGHTS, SHELLS, WEATHERS } from '../../../scenario/contacts-schema.ts';
import { agencyWords, SHELL_NAMES } from '../../../words/modules/settings.ts';
import { counted } from '../../../words/terms.ts';
import { ChoiceField, Group, NameField, NumberField, named, type Option, TickField } from '../fields.tsx';
import { Counts } from './Counts.tsx';
import { Add, Fold, Remove, setterOf, useMission } from './entries.tsx';

const UNCHANGED = ['', 'No change'] as const;

/** 17.8 */
function AgencyFields({ agency, index }: { agency: Agency; index: number }): ReactElement {
  const { mission, revise, attend } = useMission();
  const [set, field] = [setterOf('support', index), `support.${index}`];
  const others = mission.support.filter((it) => it !== agency).map(({ id, name }): Option => [id, name]);
  const remove = (): void => {
    revise((it) => removeAgency(it, agency.id));
    attend({ opened: null });
  };
  return (
    <>
      <NameField label="Agency's name" value={agency.name} set={set('name')} />
      <div className="field-row">
        <ChoiceField label="Arm" value={agency.arm} options={named(ARMS)} set={set('arm')} />
        <ChoiceField
          label="Fires"
          value={agency.shell}
          options={SHELLS.map((it) => [it, SHELL_NAMES[it]])}
          set={set('shell')}
        />
      </div>
      <div className="field-row">
        <NumberField
          label="Attack"
          field={`${field}.attack`}
          value={agency.attack}
          most={1000}
          isFractional
          set={set('attack')}
        />
        <NumberField label="Missions" value={agency.missions} most={99} set={set('missions')} />
        <NumberField
          label="Needs a"
          value={agency.needs}
          least={1}
          most={6}
          set={(sheet, needs) => set('needs')(sheet, needs as Agency['needs'])}
        />
        <NumberField label="Reach" value={agency.reach} least={1} set={set('reach')} isOptional />
      </div>
      <TickField
        label="Also falls at half strength on the hexes round"
        value={agency.splash ?? false}
        set={(sheet, is) => set('splash')(sheet, is || undefined)}
      />
      <ChoiceField
        label="An unanswered call goes to"
        field={`${field}.handOff`}
        value={agency.handOff ?? ''}
        options={[['', 'Nobody'], ...others]}
        set={(sheet, id) => set('handOff')(sheet, id || undefined)}
      />
      <button type="button" onClick={remove}>
        Remove the agency
      </button>
    </>
  );
}

/** 17.10 */
function Visibility(): ReactElement {
  const { design, mission } = useMission();
  const next = Math.min((mission.visibility.at(-1)?.turn ?? 0) + 1, design.turns);
  return (
    <Group title="Visibility: clear daylight until it changes" field="visibility">
      {[...mission.visibility.entries()].map(([index, { turn, light, weather }]) => {
        const set = setterOf('visibility', index);
        return (
          <div key={index} className="field-row" data-field={`visibility.${index}`}>
            <NumberField label="Turn" value={turn} least={1} set={set('turn')} />
            <ChoiceField
              label="Light"
              value={light ?? ''}
              options={[UNCHANGED, ...named(LIGHTS)]}
              set={(sheet, it) => set('light')(sheet, it || undefined)}
            />
            <ChoiceField
              label="Weather"
              value={weather ?? ''}
              options={[UNCHANGED, ...named(WEATHERS)]}
              set={(sheet, it) => set('weather')(sheet, it || undefined)}
            />
            <Remove list="visibility" index={index} name={`change ${index + 1}`} />
          </div>
        );
      })}
      <Add list="visibility" add={({ visibility }) => visibility.push({ turn: next, light: 'twilight' })}>
        Add a change of light or weather
      </Add>
    </Group>
  );
}

export function SupportPage(): ReactElement {
  const { design, mission } = useMission();
  return (
    <>
      <Group title="Fire support" field="support">
        <ul>
          {[...mission.support.entries()].map(([index, agency]) => (
            <Fold
              key={index}
              field={`support.${index}`}
              name={agency.name}
              gist={`${agencyWords(design, agency)}; ${counted(agency.missions, 'mission')}`}
            >
              <AgencyFields {...{ agency, index }} />
            </Fold>
          ))}
        </ul>
        <Add list="support" add={addAgency}>
          Add an agency
        </Add>
      </Group>
      <Counts field="ammunition" />
      <NumberField
        label="Bangalore shots, to breach wire"
        value={mission.bangalores}
        most={99}
        set={(sheet, bangalores) => Object.assign(needMission(sheet), { bangalores })}
      />
      <Visibility />
    </>
  );
}
