import { readdirSync } from 'node:fs';
import { basename } from 'node:path';
import { findScenario, readScenario } from '../../src/cli/files.ts';
import type { Scenario } from '../../src/index.ts';
import { isPlayedAsWritten } from '../../src/scenario/module-checks.ts';
import { projectPath } from '../../src/server/project.ts';

export const SHIPPED = readdirSync(projectPath('scenarios'))
  .filter((file) => file.endsWith('.yaml'))
  .map((file) => basename(file, '.yaml'));

export function shipped(name: string): Scenario {
  return readScenario(findScenario(name));
}

/** Those that take optional rules and a free set-up. */
export const ADAPTABLE = SHIPPED.filter((name) => !isPlayedAsWritten(shipped(name)));

export const MISSIONS = readdirSync(projectPath('scenarios/bulge'))
  .filter((file) => file.endsWith('.yaml'))
  .map((file) => basename(file, '.yaml'));
