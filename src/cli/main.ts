import { Command, InvalidArgumentError, Option } from 'commander';
import { LEVELS } from '../ai/levels.ts';
import { InputError } from '../scenario/input-error.ts';
import { CROSSINGS } from '../scenario/module-schema.ts';
import { APP_FOLDER, buildApp, needsBuild } from '../server/build.ts';
import { serve } from '../server/serve.ts';
import { checkCommand } from './check-command.ts';
import { simulateCommand } from './simulate-command.ts';
import { printable } from './terminal.ts';

const DEFAULT_PORT = 1944;

function wholeNumber(least: number, most: number): (text: string) => number {
  return (text) => {
    if (/^-?\d+$/.test(text) && Number(text) >= least && Number(text) <= most) return Number(text);
    throw new InvalidArgumentError(`Give a whole number from ${least} to ${most}.`);
  };
}

function levelOption(flag: string, side: string): Option {
  return new Option(`${flag} <level>`, `who plays the ${side} side`).choices(LEVELS).default('recruit');
}

function seedOption(): Option {
  const option = new Option('--seed <s>', 'the same seed gives the same games');
  return option.argParser(wholeNumber(-(2 ** 31), 2 ** 32 - 1)).default(1);
}

async function buildIfStale(): Promise<void> {
  if (!needsBuild()) return;
  console.error('Building the app…');
  await buildApp();
}

async function serveCommand({ port }: { port: number }): Promise<void> {
  await buildIfStale();
  console.log(`H-Hour is at ${await serve(APP_FOLDER, port)}`);
}

/** What to tell the user about a fault in their input or on their machine; null for a fault of ours. */
function complaintAbout(error: unknown): string | null {
  if (error instanceof InputError) return error.message;
  const { code, syscall, port, message } = error as NodeJS.ErrnoException & { port?: number };
  if (code === 'EADDRINUSE') return `Port ${port} is in use. Choose another with --port.`;
  return syscall ? message : null;
}

const program = new Command('h-hour')
  .description('A hex wargame of the British landings in Normandy. With no command, serves the app on this machine.')
  .option('--port <n>', 'the port to serve on; 0 takes any free one', wholeNumber(0, 65_535), DEFAULT_PORT)
  .action(serveCommand);

program
  .command('simulate')
  .description('play games between computer players')
  .argument(
    '<scenario>',
    'a scenario file, a shipped scenario or mission such as gold-beach, or a quick battle such as quick:skirmish-snow-flag-7',
  )
  .option('--games <n>', 'how many games', wholeNumber(1, 1_000_000), 1)
  .addOption(seedOption())
  .addOption(levelOption('--allied', 'Allied'))
  .addOption(levelOption('--german', 'German'))
  .option('--free-setup', 'let the players place the defences and plan the waves (rule 3.7)')
  .option('--fog', 'play under fog of war (section 13)')
  .addOption(
    new Option('--bocage <crossing>', 'play with hedges, planted if the map has none (section 14)').choices(CROSSINGS),
  )
  .option('--recon', 'send out patrols by night first, under fog of war (section 15)')
  .option('--bag', 'draw tokens from a bag in place of player turns (section 16)')
  .option('--jobs <n>', 'how many games to play at once; by default, one for each core', wholeNumber(1, 256))
  .option('--json', 'print the totals as JSON')
  .option('--saves <dir>', 'write a save of each game into this folder')
  .action(simulateCommand);

program
  .command('campaign')
  .description('play whole campaigns between computer players')
  .argument('<campaign>', 'a campaign file, or the name of a shipped one: bulge or normandy')
  .option('--games <n>', 'how many campaigns', wholeNumber(1, 1_000_000), 1)
  .addOption(seedOption())
  .addOption(levelOption('--allied', 'Allied'))
  .addOption(levelOption('--german', 'German'))
  .option('--json', 'print the totals as JSON')
  .option('--saves <dir>', 'write a save of each campaign and of each mission into this folder')
  .option('--start <file>', 'play nothing, but write a save of the campaign at its start, to open in the app')
  .action(async (name, options) => (await import('./campaign-command.ts')).campaignCommand(name, options));

program
  .command('host')
  .description('hold a refereed game, with phones and tablets as seats; --port chooses its port')
  .argument(
    '[game]',
    'a scenario or a save to begin; without one, it goes on with the last, or the console sets one up',
  )
  .option('--lan', 'let other machines on the network connect')
  .option('--dir <dir>', 'where to keep the game and the keys of its seats', 'h-hour-night')
  .action(async (game: string | undefined, _: unknown, command: Command) => {
    await buildIfStale();
    await (await import('./host-command.ts')).hostCommand(game, command.optsWithGlobals());
  });

program
  .command('check')
  .description('read a scenario, map, unit table, file of tables, lesson or save, and say what is wrong with it')
  .argument('<file>')
  .option('--json', 'print what was understood')
  .action(checkCommand);

program
  .command('report')
  .description('print the after-action report on a save, as the referee knows it')
  .argument('<save>')
  .option('--json', 'print the data as JSON')
  .option('--html <file>', 'write the report into this file, as a page to read or print')
  .action(async (save, options) => (await import('./report-command.ts')).reportCommand(save, options));

try {
  await program.parseAsync();
} catch (error) {
  const complaint = complaintAbout(error);
  if (complaint === null) throw error;
  console.error(printable(complaint.split(/\r?\n/)));
  process.exitCode = 1;
}
