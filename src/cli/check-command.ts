import { stepsOf } from '../game/game.ts';
import { openGame } from '../game/save.ts';
import { view } from '../game/view.ts';
import { isLesson } from '../lesson/mark.ts';
import { rehearse } from '../lesson/rehearsal.ts';
import { Board } from '../scenario/board.ts';
import { LIMITS } from '../scenario/limits.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { counted } from '../words/terms.ts';
import { checkCampaign } from './campaign-files.ts';
import { readContents, readLesson, readText } from './files.ts';
import { underModules } from './modules-used.ts';
import { fileNamed, generated } from './named-scenario.ts';
import { printable, printableJson } from './terminal.ts';

interface Understood {
  readonly summary: string;
  readonly json: object;
}

const sizeOf = ({ grid }: Board): string => `${grid.columns} by ${grid.rows} hexes`;

function checkSave(text: string): Understood {
  const game = openGame(text);
  const { name } = game.position.scenario;
  const { turn, phase, result } = view(game, 'referee');
  return {
    summary: `a save of "${name}", ${result ? 'finished' : `at turn ${turn}, ${phase}`}`,
    json: { kind: 'save', name, steps: stepsOf(game).length, turn, phase, result },
  };
}

function checkScenario({ name, turns, board, counters, modules, document }: Scenario): Understood {
  return {
    summary: `the scenario "${name}": ${sizeOf(board)}, ${counted(counters.length, 'unit')}, ${counted(turns, 'turn')}${underModules(modules)}`,
    json: { kind: 'scenario', scenario: document },
  };
}

function checkLesson(file: string): Understood {
  const lesson = readLesson(file, rehearse);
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
  const text = readText(file, LIMITS.saveBytes);
  const campaign = checkCampaign(file, text);
  if (campaign) return campaign;
  if (isLesson(text)) return checkLesson(file);
  if (isSave(text)) return checkSave(text);
  const contents = readContents(file, text);
  if (contents.kind === 'scenario') return checkScenario(contents.scenario);
  const summary =
    contents.kind === 'map'
      ? `a map of ${sizeOf(new Board(contents.map))}`
      : contents.kind === 'tables'
        ? `a file of ${counted(contents.tables.length, 'table')}, with a row for every face`
        : `a unit table of ${counted(contents.unitTypes.length, 'type')}`;
  return { summary, json: contents };
}

export function checkCommand(name: string, options: { json?: boolean }): void {
  const battle = generated(name);
  const { summary, json } = battle ? checkScenario(battle) : understand(fileNamed(name));
  console.log(options.json ? printableJson(json) : printable([`${name} is ${summary}.`]));
}
