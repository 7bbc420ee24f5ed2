import { extname } from 'node:path';
import { stepsOf } from '../game/game.ts';
import { openGame } from '../game/save.ts';
import { view } from '../game/view.ts';
import { isLesson } from '../lesson/mark.ts';
import { rehearse } from '../lesson/rehearsal.ts';
import { isRecord } from '../scenario/assemble.ts';
import { Board } from '../scenario/board.ts';
import { parseInput } from '../scenario/input-error.ts';
import { LIMITS, refuseOverBytes, refuseOverLimits } from '../scenario/limits.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { mapSchema } from '../scenario/schema.ts';
import { parseUnitTable } from '../scenario/unit-table.ts';
import { parseYaml } from '../scenario/yaml.ts';
import { counted } from '../words/terms.ts';
import { findScenario, readLesson, readText, scenarioFrom } from './files.ts';

interface Understood {
  readonly summary: string;
  readonly json: object;
}

const sizeOf = ({ grid }: Board): string => `${grid.columns} by ${grid.rows} hexes`;

function checkUnitTable(text: string, file: string): Understood {
  const unitTypes = parseUnitTable(text, file);
  return { summary: `a unit table of ${unitTypes.length} types`, json: { kind: 'units', unitTypes } };
}

function checkSave(text: string): Understood {
  const game = openGame(text);
  const { name } = game.position.scenario;
  const { turn, phase, result } = view(game, 'referee');
  return {
    summary: `a save of "${name}", ${result ? 'finished' : `at turn ${turn}, ${phase}`}`,
    json: { kind: 'save', name, steps: stepsOf(game).length, turn, phase, result },
  };
}

function checkMap(document: unknown): Understood {
  const subject = 'The map cannot be used';
  refuseOverLimits(subject, document, LIMITS.fileBytes);
  const map = parseInput(mapSchema, document, subject);
  return { summary: `a map of ${sizeOf(new Board(map))}`, json: { kind: 'map', map } };
}

function checkScenario({ name, turns, board, counters, document }: Scenario): Understood {
  return {
    summary: `the scenario "${name}": ${sizeOf(board)}, ${counters.length} units, ${turns} turns`,
    json: { kind: 'scenario', scenario: document },
  };
}

function checkLesson(file: string): Understood {
  const lesson = readLesson(file);
  rehearse(lesson);
  const steps = lesson.scenes.flatMap((scene) => scene.steps);
  return {
    summary: `the lesson "${lesson.name}": ${counted(steps.length, 'step')} in ${counted(lesson.scenes.length, 'scene')}`,
    json: { kind: 'lesson', lesson: lesson.document },
  };
}

export function isSave(text: string): boolean {
  return /^\s*\{/.test(text) && /"save"\s*:\s*"h-hour"/.test(text);
}

function understand(file: string): Understood {
  if (/^\.(csv|tsv|txt)$/i.test(extname(file))) return checkUnitTable(readText(file), file);
  const text = readText(file, LIMITS.saveBytes);
  if (isLesson(text)) return checkLesson(file);
  if (isSave(text)) return checkSave(text);
  refuseOverBytes(`${file} cannot be read`, text.length, LIMITS.fileBytes);
  const document = parseYaml(text, file);
  return isRecord(document) && 'terrain' in document ? checkMap(document) : checkScenario(scenarioFrom(document, file));
}

export function checkCommand(name: string, options: { json?: boolean }): void {
  const { summary, json } = understand(findScenario(name));
  console.log(options.json ? JSON.stringify(json, null, 2) : `${name} is ${summary}.`);
}
