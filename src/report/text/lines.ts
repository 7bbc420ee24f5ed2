import type { Board } from '../../scenario/board.ts';
import { SIDES } from '../../scenario/vocabulary.ts';
import { counted } from '../../words/terms.ts';
import type { AfterAction } from '../after-action.ts';
import * as words from '../words.ts';
import { columns, wrapped } from './layout.ts';
import { keyLines, mapLines } from './map.ts';

const BAR = 24;

function score(report: AfterAction): string[] {
  const lines = words.scoreLines(report);
  const totals = report.turns.map((turn) => turn.score.total);
  const low = Math.min(0, ...totals);
  const span = Math.max(report.thresholds.allied.decisive, ...totals) - low || 1;
  const rows = report.turns.map((turn) => [
    turn.turn === 0 ? report.terms.opening : String(turn.turn),
    ...lines.map((line) => line.valueIn(turn)),
    report.quick ? '' : `${'·'.repeat(Math.round((BAR * (turn.score.total - low)) / span))}o`,
  ]);
  const heads = [words.turnWord(report), ...lines.map(({ label }) => label)];
  return [...columns([heads, ...rows], `${'r'.repeat(heads.length)}l`), '', ...wrapped(words.victoryText(report))];
}

function turns(report: AfterAction, board: Board): string[] {
  const maps = report.turns.flatMap((turn) => [
    '',
    `${words.turnTitle(turn, report)}. ${words.turnSummary(turn, report)}`.trimEnd(),
    ...turn.moments.flatMap((moment) => wrapped(moment, '  - ', '    ')),
    ...(turn.gaps.length > 0 ? wrapped(`Gaps so far: ${turn.gaps.join(', ')}.`, '  - ', '    ') : []),
    '',
    ...mapLines(turn, board),
  ]);
  return [...keyLines(report), ...maps];
}

function waves(report: AfterAction): string[] {
  if (report.waves.length === 0) return [words.NO_WAVES];
  return report.waves
    .flatMap((wave) => {
      const rows = wave.boats.flatMap((boat) =>
        boat.units.map((fate, place) => [
          fate.name,
          place === 0 ? words.arrivalText(boat) : 'Passenger',
          words.fateText(fate, report),
        ]),
      );
      return ['', words.waveTitle(wave, report), ...wrapped(words.waveSummary(wave)), ...columns(rows, 'lll')];
    })
    .slice(1);
}

function losses(report: AfterAction): string[] {
  return SIDES.flatMap((side) => {
    const { total, causes } = report.losses[side];
    const rows = causes.map(({ cause, units }) => [words.CAUSE_WORDS[cause], String(units.length)]);
    return ['', `${report.sides[side]}: ${counted(total, 'unit')}`, ...columns(rows, 'lr')];
  }).slice(1);
}

function luck(report: AfterAction): string[] {
  const sides = SIDES.flatMap((side) => {
    const own = report.luck[side];
    if (own.dice === 0) return ['', `${report.sides[side]} dice: none rolled`];
    const rows = own.rolls.flatMap(({ kind, dice, luck, counts }) =>
      counts.map(({ count, actual, expected }, place) => {
        const figures = [words.COUNT_WORDS[count], String(actual), expected.toFixed(1)];
        return place === 0
          ? [words.ROLL_WORDS[kind], String(dice), ...figures, words.luckFigure(luck)]
          : ['', '', ...figures];
      }),
    );
    return [
      '',
      ...wrapped(`${report.sides[side]} dice: ${own.verdict} (${words.fortuneText(own)})`),
      ...columns([['Roll', 'Dice', '', 'Actual', 'Expected', 'Luck'], ...rows], 'lrlrrr'),
    ];
  });
  return [...wrapped(words.balanceText(report)), ...sides, '', ...wrapped(words.luckNote(report))];
}

const section = (heading: string, lines: readonly string[]): string[] => [
  '',
  heading,
  '='.repeat(heading.length),
  '',
  ...lines,
];

/** The report as plain text. Names are as their authors wrote them, control characters and all. */
export function reportLines(report: AfterAction, board: Board): string[] {
  const { HEADINGS } = words;
  const overrides = report.overrides.flatMap(({ turn, text }) => wrapped(`${words.turnWord(report)} ${turn}: ${text}`));
  return [
    `${report.scenario}: after-action report`,
    report.headline,
    ...section(HEADINGS.score, score(report)),
    ...section(HEADINGS.losses, losses(report)),
    ...section(words.turnsHeading(report), turns(report, board)),
    ...(board.shoreline.length > 0 ? section(HEADINGS.waves, waves(report)) : []),
    ...section(HEADINGS.luck, luck(report)),
    ...(overrides.length > 0 ? section(HEADINGS.overrides, overrides) : []),
  ];
}
