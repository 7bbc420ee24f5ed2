import type { ReactElement } from 'react';
import { isPlayedAsWritten } from '../../scenario/module-checks.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { SIDES } from '../../scenario/vocabulary.ts';
import type { Press } from '../terrain/press/press.ts';
import { Chart } from './Chart.tsx';
import { CounterSheet } from './CounterSheet.tsx';
import { chitGroupsOf } from './chits.ts';
import type { Choices } from './choices.ts';
import { counterImage } from './counter-image.ts';
import { counterSheetsOf, counterSizeFor } from './counter-layout.ts';
import { MapSheet, neighboursOf } from './MapSheet.tsx';
import { hasModules, ModuleChart } from './ModuleChart.tsx';
import { mapImage, markersShown } from './map-image.ts';
import { tilesOf, tilingOf } from './map-tiling.ts';
import { inWholeBlocks, missionBlocksOf } from './mission-list.ts';
import { inBatches, type Orientation, type Paper, pixelsPerMm, roomOn } from './paper.ts';
import { LINE_HEIGHT, SetupSheet, TITLE_HEIGHT } from './SetupSheet.tsx';
import { inColumns, type Line, setupLinesOf } from './setup-list.ts';

const MAP_DPI = 240;

/** One page to print. */
export interface Leaf {
  readonly label: string;
  readonly note?: string;
  readonly orientation?: Orientation;
  /** Its picture, if it has one. */
  paint?(press: Press): Promise<Blob>;
  body(address: string | undefined): ReactElement;
}

function mapLeaves(scenario: Scenario, choices: Choices): Leaf[] {
  const tiling = tilingOf(scenario.board, choices.paper, choices.hexSize);
  const scale = tiling.mmPerUnit * pixelsPerMm(MAP_DPI);
  return tilesOf(tiling).map((tile) => ({
    label: `Map: row ${tile.row}, column ${tile.column}`,
    note: neighboursOf(tile, tiling),
    orientation: tiling.orientation,
    paint: (press) => mapImage(press, scenario, { area: tile.area, scale, overprint: choices, type: 'image/jpeg' }),
    body: (address) => <MapSheet {...{ tile, tiling, address }} />,
  }));
}

function counterLeaves(scenario: Scenario, choices: Choices): Leaf[] {
  const [room, size] = [roomOn(choices.paper), counterSizeFor(choices.hexSize)];
  const sheets = counterSheetsOf(chitGroupsOf(scenario, markersShown(scenario, choices)), room, size);
  return sheets.map((blocks, index) => ({
    label: `Counters: sheet ${index + 1} of ${sheets.length}`,
    note: `${size} mm counters for ${choices.hexSize} mm hexes · Glue to card, then cut along the lines`,
    paint: () => counterImage(blocks, room, size),
    body: (address) => <CounterSheet {...{ blocks, room, size, address }} />,
  }));
}

function listLeaves(title: string, all: readonly Line[][], note?: string): Leaf[] {
  const sheets = inBatches(all, 2);
  return sheets.map((columns, index) => ({
    label: `${title}: sheet ${index + 1} of ${sheets.length}`,
    note,
    body: () => <SetupSheet {...{ title, columns }} />,
  }));
}

const linesOn = (paper: Paper): number => Math.floor((roomOn(paper).height - TITLE_HEIGHT) / LINE_HEIGHT);

function setupLeaves(scenario: Scenario, { paper }: Choices): Leaf[] {
  const note = isPlayedAsWritten(scenario) ? undefined : 'Under fog of war, keep this from the other side';
  return SIDES.flatMap((side) =>
    listLeaves(`${scenario.sides[side]} set-up`, inColumns(setupLinesOf(scenario, side), linesOn(paper)), note),
  );
}

function chartLeaves(scenario: Scenario, { paper }: Choices): Leaf[] {
  const further = { label: 'Further rules', body: () => <ModuleChart scenario={scenario} /> };
  return [
    { label: 'Chart', body: () => <Chart scenario={scenario} /> },
    ...(hasModules(scenario) ? [further] : []),
    ...listLeaves('The mission’s tables', inWholeBlocks(missionBlocksOf(scenario), linesOn(paper))),
  ];
}

export function leavesOf(scenario: Scenario, choices: Choices): Leaf[] {
  return [
    ...(choices.map ? mapLeaves(scenario, choices) : []),
    ...(choices.counters ? counterLeaves(scenario, choices) : []),
    ...(choices.setup ? setupLeaves(scenario, choices) : []),
    ...(choices.chart ? chartLeaves(scenario, choices) : []),
  ];
}
