import type { ReactElement } from 'react';
import type { Editable } from '../../design/design.ts';
import { LOWEST_ROW, parseResultsTable } from '../../scenario/results-table.ts';
import { evenThresholds } from '../../scenario/scenario.ts';
import { COLUMNS, COMBAT_RESULTS, type CombatResult, TURN_PHASES, VICTORY_LEVELS } from '../../scenario/vocabulary.ts';
import { capitalised, figure, phaseName } from '../../words/terms.ts';
import { useEditing } from './editing.ts';
import { ChoiceField, Group, NumberField, TickField } from './fields.tsx';
import { ModuleFields } from './ModuleFields.tsx';

const OVERSTACKING = [
  ['choice', 'A unit of their choice'],
  ['arrival', 'The newcomer'],
] as const;

function Victory(): ReactElement {
  const { design } = useEditing();
  const { victory, sides, objectives } = design;
  const thresholds = victory.thresholds ?? evenThresholds(design);
  const total = objectives.reduce((sum, { points }) => sum + points, 0);
  const own = (sheet: Editable): typeof thresholds => {
    sheet.victory.thresholds ??= evenThresholds(design);
    return sheet.victory.thresholds;
  };
  return (
    <Group title={`Victory: the objectives are worth ${figure(total)}`} field="victory">
      <NumberField
        label="Points for each unit lost"
        value={victory.perLoss}
        isFractional
        set={(sheet, perLoss) => Object.assign(sheet.victory, { perLoss })}
      />
      {(['allied', 'german'] as const).map((side) => (
        <fieldset key={side} className="field-row">
          <legend>{`${sides[side]} win, at this score or ${side === 'allied' ? 'more' : 'less'}`}</legend>
          {VICTORY_LEVELS.map((level) => (
            <NumberField
              key={level}
              label={capitalised(level)}
              value={Number(thresholds[side][level].toFixed(2))}
              least={-9999}
              isFractional
              set={(sheet, score) => Object.assign(own(sheet)[side], { [level]: score })}
            />
          ))}
        </fieldset>
      ))}
      <TickField
        label="Follow the objectives: half is a draw"
        value={!victory.thresholds}
        set={(sheet, follows) => Object.assign(sheet.victory, { thresholds: follows ? undefined : thresholds })}
      />
    </Group>
  );
}

function ResultsFields(): ReactElement {
  const { design, edit } = useEditing();
  const table = parseResultsTable(design.resultsTable);
  const turn = (row: number, column: number): void => {
    const after = (cell: CombatResult): string => COMBAT_RESULTS[COMBAT_RESULTS.indexOf(cell) + 1] ?? '-';
    const resultsTable = table.map((cells, down) =>
      cells
        .map((cell, across) => (down === row && across === column ? after(cell) : cell).padEnd(2))
        .join(' ')
        .trimEnd(),
    );
    edit((sheet) => Object.assign(sheet, { resultsTable }));
  };
  return (
    <Group title="Results table: click a cell to change it" field="resultsTable">
      <table className="results-fields">
        <tbody>
          <tr>
            {['Die', ...COLUMNS].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
          {[...table.entries()].map(([row, cells]) => (
            <tr key={row}>
              <th>{figure(row + LOWEST_ROW)}</th>
              {COLUMNS.map((column, across) => (
                <td key={column}>
                  <button
                    type="button"
                    aria-label={`${column}, die ${row + LOWEST_ROW}: ${cells[across]}`}
                    onClick={() => turn(row, across)}
                  >
                    {cells[across]?.replace('-', '–')}
                  </button>
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      {design.resultsTable && (
        <button type="button" onClick={() => edit((sheet) => Object.assign(sheet, { resultsTable: undefined }))}>
          Go back to the standard table
        </button>
      )}
    </Group>
  );
}

export function RulesPart(): ReactElement {
  const { design } = useEditing();
  const { turns, options, start } = design;
  const option = (sheet: Editable, changes: Partial<typeof options>): unknown => Object.assign(sheet.options, changes);
  const phases = ['german.setup' as const, ...TURN_PHASES].map((phase) => [phase, phaseName(design, phase)] as const);
  return (
    <>
      <Group title="The game" field="start">
        <div className="field-row">
          <NumberField
            label="Turns"
            value={turns}
            least={1}
            set={(sheet, next) => Object.assign(sheet, { turns: next })}
          />
          <NumberField
            label="Units to a hex"
            value={options.stacking}
            least={1}
            set={(sheet, stacking) => option(sheet, { stacking })}
          />
          <NumberField
            label="Naval points"
            value={options.navalPoints}
            set={(sheet, navalPoints) => option(sheet, { navalPoints })}
          />
        </div>
        <ChoiceField
          label="An overstacked beach loses"
          value={options.overstack}
          options={OVERSTACKING}
          set={(sheet, overstack) => option(sheet, { overstack })}
        />
        <div className="field-row">
          <ChoiceField
            label="Play begins"
            value={start?.phase ?? ''}
            options={[['', 'Before turn 1'], ...phases]}
            set={(sheet, phase) =>
              Object.assign(sheet, { start: phase ? { turn: start?.turn ?? 1, phase } : undefined })
            }
          />
          {start && (
            <NumberField
              label="Of turn"
              value={start.turn}
              set={(sheet, turn) => Object.assign(sheet.start ?? {}, { turn })}
            />
          )}
        </div>
        <TickField
          label="Always a free set-up"
          value={options.freeSetup ?? false}
          set={(sheet, is) => option(sheet, { freeSetup: is || undefined })}
        />
      </Group>
      <ModuleFields />
      <Victory />
      <ResultsFields />
    </>
  );
}
