import { type ReactElement, useContext, useState } from 'react';
import { InputError } from '../../scenario/input-error.ts';
import { isPlayedAsWritten } from '../../scenario/module-checks.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { enemyOf, SIDES, type Side } from '../../scenario/vocabulary.ts';
import { type Command, MOST_COMMANDS, nightFor, USUAL_HOUSE_RULES } from '../../table/night-settings.ts';
import { PERSON } from '../../table/settings.ts';
import type { Table } from '../../table/table.ts';
import { IconButton } from '../kit/IconButton.tsx';
import { complain } from '../kit/Toast.tsx';
import { PickFiles } from '../library/Intake.tsx';
import { newTable, USUAL_STANDING_ORDER } from '../session/seating.ts';
import { useModuleChoices } from '../title/ModuleChoices.tsx';
import { ScenarioChoice } from '../title/ScenarioChoice.tsx';
import { SHIPPED } from '../title/shipped.ts';
import { CommandFields, dealt } from './CommandFields.tsx';
import { HouseRulesFields, PlayerField } from './HouseRulesFields.tsx';
import { ReadingFields, readAs, readingsOf } from './ReadingFields.tsx';
import '../title/title.css';
import './referee.css';

const wholeSidesOf = (scenario: Scenario): Record<Side, Command[]> => ({
  allied: dealt(scenario, 'allied', 1),
  german: dealt(scenario, 'german', 1),
});

interface NewNightProps {
  /** Phones can be seats. */
  readonly isHosted?: boolean;
  /** In place of the choice of scenarios. */
  readonly only?: Scenario;
  onBegin(table: Table): void;
  onBack?(): void;
}

/** Before a refereed game: the scenario, the optional rules, the readings, and who or what fills each seat. */
export function NewNight({ isHosted, only, onBegin, onBack }: NewNightProps): ReactElement {
  const pickFiles = useContext(PickFiles);
  const [scenario, setScenario] = useState(only ?? (SHIPPED[0] as Scenario));
  const [readings, setReadings] = useState(readingsOf(scenario));
  const [rules, setRules] = useState(USUAL_HOUSE_RULES);
  const [players, setPlayers] = useState<Record<Side, string>>({ allied: PERSON, german: PERSON });
  const [commands, setCommands] = useState(wholeSidesOf(scenario));
  const { fields, arranged } = useModuleChoices(scenario);
  const hasReadings = !isPlayedAsWritten(scenario);

  const choose = (next: Scenario): void => {
    setScenario(next);
    setReadings({ ...readingsOf(next), setup: readings.setup });
    setCommands(wholeSidesOf(next));
  };
  const begin = (): void => {
    try {
      const table = newTable(
        hasReadings ? arranged(readAs(scenario, readings)) : scenario,
        players,
        USUAL_STANDING_ORDER,
      );
      table.arrange((settings) =>
        Object.assign(settings, { night: nightFor([...commands.allied, ...commands.german], rules) }),
      );
      onBegin(table);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      complain(`${error.message}.`);
    }
  };
  return (
    <main className="new-game new-night">
      <header>
        {onBack && <IconButton icon="back" label="Back" onClick={onBack} />}
        <h1>Referee a game</h1>
        {isHosted && (
          <button type="button" onClick={pickFiles}>
            Go on from a save
          </button>
        )}
      </header>
      <ScenarioChoice shipped={SHIPPED} value={scenario} only={only} onChange={choose} />
      <form
        onSubmit={(event) => {
          event.preventDefault();
          begin();
        }}
      >
        <section className="choices" aria-label="Optional rules">
          {fields}
        </section>
        {hasReadings && (
          <section className="choices" aria-label="Readings">
            <ReadingFields readings={readings} onChange={setReadings} />
          </section>
        )}
        <section className="choices" aria-label="Seats">
          {SIDES.map((side) => (
            <div key={side}>
              <PlayerField
                side={scenario.sides[side]}
                player={players[side]}
                onChange={(player) => setPlayers({ ...players, [side]: player })}
              />
              {isHosted && players[side] === PERSON && (
                <CommandFields
                  {...{ scenario, side }}
                  commands={commands[side]}
                  most={MOST_COMMANDS - commands[enemyOf(side)].length}
                  onChange={(own) => setCommands({ ...commands, [side]: own })}
                />
              )}
            </div>
          ))}
          {!isHosted && (
            <p className="quiet">
              You enter the players' orders here. To let them use their phones instead, run{' '}
              <code>h-hour host --lan</code> on this laptop.
            </p>
          )}
        </section>
        <section className="choices" aria-label="Dice and clocks">
          <HouseRulesFields
            rules={rules}
            hasShots={!scenario.modules.quick}
            onChange={(changes) => setRules({ ...rules, ...changes })}
          />
          <button type="submit" className="primary">
            Begin {scenario.name}
          </button>
        </section>
      </form>
    </main>
  );
}
