import type { ReactElement } from 'react';
import { setGame } from '../../design/battle.ts';
import type { Editable } from '../../design/design.ts';
import { dropBocage, needBocage } from '../../design/hedges.ts';
import { beginMission } from '../../design/mission.ts';
import { addBattery, setFog, setNight } from '../../design/modules.ts';
import { boardOf } from '../../design/sketch.ts';
import { BATTERY_KINDS, type Battery, MOST_BATTERIES, NIGHT_MINUTES } from '../../scenario/module-schema.ts';
import { SIDES } from '../../scenario/vocabulary.ts';
import { capitalised } from '../../words/terms.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { announce } from '../kit/Toast.tsx';
import { useEditing } from './editing.ts';
import { ChoiceField, Group, NameField, NumberField, TickField } from './fields.tsx';

const CROSSINGS = [
  ['banks', 'Banks: men are slowed, and tanks break gaps'],
  ['tested', 'Tested: roll to cross, or stick'],
] as const;

const batteriesIn = ({ modules }: Editable): Battery[] => modules.bag?.batteries ?? [];

function BatteryFields({ battery, number }: { battery: Battery; number: number }): ReactElement {
  const { design, edit } = useEditing();
  const set =
    <Field extends keyof Battery>(field: Field) =>
    (sheet: Editable, value: Battery[Field]): unknown =>
      Object.assign(batteriesIn(sheet)[number - 1] ?? {}, { [field]: value });
  return (
    <section className="card" aria-label={`Battery ${number}`}>
      <div className="field-row">
        <NameField label="Battery's name" value={battery.name} set={set('name')} />
        <IconButton
          icon="close"
          label={`Remove ${battery.name}`}
          onClick={() => edit((sheet) => batteriesIn(sheet).splice(number - 1, 1))}
        />
      </div>
      <div className="field-row">
        <ChoiceField
          label="Side"
          value={battery.side}
          options={SIDES.map((side) => [side, design.sides[side]])}
          set={set('side')}
        />
        <ChoiceField
          label="Kind"
          value={battery.kind}
          options={BATTERY_KINDS.map((kind) => [kind, capitalised(kind)])}
          set={set('kind')}
        />
        <NumberField label="Attack" value={battery.attack} least={0.25} isFractional set={set('attack')} />
        <NumberField label="Shots" value={battery.rounds} set={set('rounds')} />
      </div>
    </section>
  );
}

function setBocage(sheet: Editable, isOn: boolean): void {
  if (!isOn && (sheet.map.hedges || sheet.map.wire))
    announce('The hedges and wire have gone too. Undo brings them back.');
  (isOn ? needBocage : dropBocage)(sheet);
}

function setOwnRules(sheet: Editable, module: 'contacts' | 'quick', begin: (() => void) | false): void {
  const tab = module === 'quick' ? 'Battle' : 'Mission';
  announce(
    begin ? `Its settings are under the new ${tab} tab.` : `All that was under ${tab} has gone. Undo brings it back.`,
  );
  if (begin) begin();
  else delete sheet.modules[module];
}

/** Sections 13 to 18. Players may add any of the first four that is left off. */
export function ModuleFields(): ReactElement {
  const { design, side, edit } = useEditing();
  const { fog, bocage, recon, bag, contacts, quick } = design.modules;
  return (
    <Group title="Optional rules" field="modules">
      <TickField label="Always fog of war" value={fog !== undefined} set={setFog} />
      <TickField label="Bocage: hedges and wire" value={bocage !== undefined} set={setBocage} />
      {bocage && (
        <ChoiceField
          label="Crossing a hedge"
          value={bocage.crossing}
          options={CROSSINGS}
          set={(sheet, crossing) => Object.assign(needBocage(sheet), { crossing })}
        />
      )}
      <TickField label="Night reconnaissance" value={recon !== undefined} set={setNight} />
      {recon && (
        <div className="field-row">
          <NumberField
            label="Minutes of darkness"
            value={recon.minutes}
            {...NIGHT_MINUTES}
            set={({ modules }, minutes) => Object.assign(modules.recon ?? {}, { minutes })}
          />
          <NumberField
            label="Sight, in hexes"
            value={recon.sight}
            least={1}
            set={({ modules }, sight) => Object.assign(modules.recon ?? {}, { sight })}
          />
        </div>
      )}
      <TickField
        label="The bag: tokens in place of turns"
        value={bag !== undefined}
        set={({ modules }, isOn) => Object.assign(modules, { bag: isOn ? { batteries: [] } : undefined })}
      />
      {[...(bag?.batteries.entries() ?? [])].map(([index, battery]) => (
        <BatteryFields key={index} battery={battery} number={index + 1} />
      ))}
      {bag && bag.batteries.length < MOST_BATTERIES && (
        <button type="button" onClick={() => edit((sheet) => addBattery(sheet, side))}>
          Add an off-map battery
        </button>
      )}
      <TickField
        label="A mission: the enemy comes from tables"
        value={contacts !== undefined}
        set={(sheet, isOn) => setOwnRules(sheet, 'contacts', isOn && (() => beginMission(sheet)))}
      />
      <TickField
        label="A quick battle: a few orders a turn"
        value={quick !== undefined}
        set={(sheet, isOn) =>
          setOwnRules(sheet, 'quick', isOn && (() => setGame(sheet, boardOf(design), 'crossroads')))
        }
      />
    </Group>
  );
}
