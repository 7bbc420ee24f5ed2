import QRCode from 'qrcode';
import { newGame } from '../game/game.ts';
import { reopenTable } from '../night/reopen.ts';
import { LIMITS } from '../scenario/limits.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { APP_FOLDER } from '../server/build.ts';
import { type Host, host } from '../server/host.ts';
import { anySeed } from '../table/dice.ts';
import { PERSON, settingsFor } from '../table/settings.ts';
import { Table } from '../table/table.ts';
import { isSave } from './check-command.ts';
import { readScenario, readText } from './files.ts';
import { fileNamed, generated } from './named-scenario.ts';
import { printable } from './terminal.ts';

export interface HostFlags {
  readonly port: number;
  readonly lan?: boolean;
  readonly dir: string;
}

function tableFor(scenario: Scenario): Table {
  return new Table(newGame(scenario), settingsFor({ allied: PERSON, german: PERSON }, anySeed(), anySeed()));
}

function tableFrom(name: string): Table {
  const battle = generated(name);
  if (battle) return tableFor(battle);
  const file = fileNamed(name);
  const text = readText(file, LIMITS.saveBytes);
  return isSave(text) ? reopenTable(text) : tableFor(readScenario(file, text));
}

async function showSeats({ hall, invitations }: Host): Promise<void> {
  const { links } = invitations();
  const { night, seats } = hall.table?.settings ?? {};
  for (const { id, name } of night?.commands.filter(({ side }) => seats?.[side].player === PERSON) ?? []) {
    const link = links[id] as string;
    console.log(`\n${printable([name])}: ${link}\n${await QRCode.toString(link, { type: 'terminal', small: true })}`);
  }
}

export async function hostCommand(game: string | undefined, { port, lan = false, dir }: HostFlags): Promise<void> {
  const table = game === undefined ? undefined : tableFrom(game);
  const show = async (): Promise<void> => {
    await showSeats(hosted);
    const { isOnLan } = hosted.invitations();
    if (!isOnLan)
      console.log(lan ? 'This machine is on no network, so phones cannot join.' : 'For phones to join, add --lan.');
    console.log(`The game is kept in ${hosted.hall.file}\nThe referee's console is at ${hosted.console}`);
  };
  const hosted = await host({ app: APP_FOLDER, folder: dir, port, lan, table, onGame: show });
  const held = hosted.hall.table?.game;
  if (held && held !== table?.game) {
    const { scenario, state } = held.position;
    console.log(
      printable([`Going on with ${scenario.name}, at turn ${state.turn}. The console's menu can begin another game.`]),
    );
  }
  await show();
}
