import { statSync } from 'node:fs';
import { openGame } from '../game/save.ts';
import { afterAction } from '../report/after-action.ts';
import { reportLines } from '../report/text/lines.ts';
import { InputError } from '../scenario/input-error.ts';
import { LIMITS } from '../scenario/limits.ts';
import { readText, writeText } from './files.ts';
import { printable, printableJson } from './terminal.ts';

function refuseToOverwrite(save: string, page: string): void {
  const [read, written] = [save, page].map((file) => statSync(file, { bigint: true, throwIfNoEntry: false }));
  if (written?.isFile() && written.dev === read?.dev && written.ino === read.ino) {
    throw new InputError(`${page} cannot be written`, [{ path: '', message: 'it is the save itself' }]);
  }
}

export async function reportCommand(save: string, { json, html }: { json?: boolean; html?: string }): Promise<void> {
  const game = openGame(readText(save, LIMITS.saveBytes));
  const { scenario } = game.position;
  const report = afterAction(game, 'referee');
  if (html !== undefined) {
    refuseToOverwrite(save, html);
    const { reportPage } = await import('./report-page.tsx');
    writeText(html, reportPage(report, scenario));
  }
  if (json) console.log(printableJson(report));
  else console.log(printable(html ? [`The report is in ${html}.`] : reportLines(report, scenario.board)));
}
