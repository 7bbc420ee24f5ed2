import type { Design } from '../../design/design.ts';
import { finished } from '../../design/ids.ts';
import { writeTables } from '../../scenario/write-modules.ts';
import { writeScenario } from '../../scenario/write-scenario.ts';
import { writeUnitTable } from '../../scenario/write-unit-table.ts';
import { download } from '../storage/download.ts';
import { rosterOf } from './roster.ts';

export function exportDesign(design: Design): void {
  download(design.name, 'yaml', new Blob([writeScenario(finished(design))], { type: 'text/yaml' }));
}

export function exportTypes(design: Design): void {
  download(`${design.name} units`, 'csv', new Blob([writeUnitTable(rosterOf(design))], { type: 'text/csv' }));
}

export function exportTables(design: Design): void {
  const text = writeTables(finished(design).modules.contacts?.tables ?? []);
  download(`${design.name} tables`, 'yaml', new Blob([text], { type: 'text/yaml' }));
}
