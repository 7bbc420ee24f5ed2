import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { ENDING_WORDS, ENDINGS } from '../match/game-summary.ts';
import type { Match } from '../match/match.ts';
import { Tally, type Totals } from '../match/tally.ts';
import type { Result } from '../rules/events.ts';
import { withFreeSetup } from '../scenario/free-setup.ts';
import { InputError } from '../scenario/input-error.ts';
import { isPlayedAsWritten } from '../scenario/module-checks.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { SIDES } from '../scenario/vocabulary.ts';
import { type Choices, withChoices } from '../scenario/with-modules.ts';
import { underModules } from './modules-used.ts';
import { scenarioNamed } from './named-scenario.ts';
import { simulate } from './simulate.ts';
import { printable, printableJson } from './terminal.ts';

export interface SimulateOptions extends Match, Choices {
  readonly freeSetup?: boolean;
  readonly jobs?: number;
  readonly json?: boolean;
  readonly saves?: string;
}

const WORST_HEXES = 8;

function report({ name, sides, options, modules, board }: Scenario, match: Match, totals: Totals): string {
  const { games, wins, rates } = totals;
  const percent = (share: number): number => Math.round(100 * share);
  const outcome = (label: string, winner: Result['winner']): string => {
    const { rate, low, high } = rates[winner];
    return `  ${label}: ${wins[winner]} (${percent(rate)}%; 95% interval ${percent(low)}-${percent(high)}%)`;
  };
  const eachGame = (counts: [string, number][]): string =>
    counts.map(([what, count]) => `${what} ${(count / games).toFixed(2)}`).join(', ') || 'none';
  const worstHexes = Object.entries(totals.boatsLost).slice(0, WORST_HEXES);
  return printable([
    `${name}: ${games} ${games === 1 ? 'game' : 'games'} from seed ${match.seed}${options.freeSetup ? ', with a free set-up' : ''}${underModules(modules)}`,
    ...SIDES.map((side) => outcome(`${sides[side]} wins (${match[side]})`, side)),
    outcome('Draws', 'draw'),
    modules.quick
      ? `  Games ended: ${ENDINGS.map((it) => `${totals.endings[it]} ${ENDING_WORDS[it]}`).join(', ')}; ${totals.meanTurns} turns on average`
      : `  Mean score: ${totals.meanScore}`,
    ...SIDES.filter((side) => Object.keys(totals.arrivals[side]).length > 0).map(
      (side) => `  ${sides[side]} arrivals a game: ${eachGame(Object.entries(totals.arrivals[side]))}`,
    ),
    ...SIDES.map((side) => `  ${sides[side]} losses a game: ${eachGame(Object.entries(totals.losses[side]))}`),
    ...(board.shoreline.length > 0 ? [`  Boats lost a game, in the worst hexes: ${eachGame(worstHexes)}`] : []),
    `  ${totals.orders} orders in ${totals.seconds} s; the slowest turn took ${totals.slowestTurnMs} ms`,
  ]);
}

/** On standard error: one line kept up to date on a terminal, and otherwise a line every ten seconds. */
function progressOf(games: number): (played: number) => void {
  let shownAt = performance.now();
  return (played) => {
    if (process.stderr.isTTY) process.stderr.write(`\r\x1b[K${played < games ? `${played} of ${games} games` : ''}`);
    else if (performance.now() - shownAt > 10_000) {
      shownAt = performance.now();
      console.error(`${played} of ${games} games`);
    }
  };
}

/** 17.1 and 18.1 */
function refuseAdditions({ name, modules }: Scenario, flags: Record<string, unknown>): void {
  const given = Object.keys(flags).filter((flag) => flags[flag]);
  if (given.length === 0 || !isPlayedAsWritten({ modules })) return;
  const [what, rule] = modules.quick ? ['a quick battle', '18.1'] : ['a mission', '17.1'];
  const message = `it is ${what}, and is played as it is written (${rule})`;
  throw new InputError(`${name} cannot take ${given.map((flag) => `--${flag}`).join(' or ')}`, [{ path: '', message }]);
}

export async function simulateCommand(name: string, options: SimulateOptions): Promise<void> {
  const { freeSetup, fog, bocage, recon, bag, jobs, json, saves, ...match } = options;
  const written = scenarioNamed(name);
  refuseAdditions(written, { 'free-setup': freeSetup, fog, bocage, recon, bag });
  const arranged = freeSetup ? withFreeSetup(written) : written;
  const scenario = withChoices(arranged, { fog, bocage, recon, bag });
  if (saves) mkdirSync(saves, { recursive: true });
  const [tally, showProgress] = [new Tally(), progressOf(match.games)];
  await simulate(scenario, match, {
    jobs,
    withSaves: Boolean(saves),
    onGame(game, index) {
      const number = String(index + 1).padStart(String(match.games).length, '0');
      if (saves && game.save) writeFileSync(join(saves, `game-${number}.json`), game.save);
      tally.add(game);
      showProgress(tally.games);
    },
  });
  console.log(json ? printableJson(tally.totals(), 0) : report(scenario, match, tally.totals()));
}
