import type { Progress } from '../../campaign/progress.ts';
import { type CampaignSave, readCampaignSave, SAVE_FAULT, writeCampaignSave } from '../../campaign/save.ts';
import { actionName } from '../../campaign/words.ts';
import { InputError, readPart } from '../../scenario/input-error.ts';
import { complain } from '../kit/Toast.tsx';
import { reopenTable } from '../session/seating.ts';
import { download } from '../storage/download.ts';
import { freshId, keepGame, keptGame } from '../storage/games.ts';
import { keepPaperOver, keptPapers, type Paper } from '../storage/papers.ts';
import { missionGameId, recordOf, type Slot } from '../storage/record.ts';
import { textIn } from '../storage/upload.ts';

/** Where the game of a campaign's present mission is kept. */
export function slotFor(id: string, progress: Progress): Slot {
  const { campaign, actions } = progress;
  return {
    id: missionGameId(id, actions.length),
    name: `${campaign.name}: ${actionName(campaign, progress)}`,
    save: null,
  };
}

/** Keeps it in place of the text `over`, and gives its own text. Null if another has been kept since. */
export async function keepCampaign(id: string, save: CampaignSave, over: string | null): Promise<string | null> {
  // Its game under way is kept with the other games.
  const text = writeCampaignSave({ ...save, game: undefined });
  return (await keepPaperOver({ id, kind: 'campaign', name: save.progress.campaign.name, text }, over)) ? text : null;
}

/** What a paper holds, or else why it will not open. */
export function saveOn({ text }: Paper): CampaignSave | string {
  try {
    return readCampaignSave(text);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return `${error.message}.`;
  }
}

/** The campaign as a file, with its game under way. One that will not open is given as it is. */
async function fileOf(paper: Paper): Promise<string> {
  const save = saveOn(paper);
  if (typeof save === 'string' || !save.progress.isUnderWay) return paper.text;
  return writeCampaignSave({ ...save, game: (await keptGame(slotFor(paper.id, save.progress).id))?.save });
}

export async function keptCampaign(id: string): Promise<Paper | undefined> {
  return (await keptPapers('campaign')).find((it) => it.id === id);
}

export async function downloadCampaign(id: string): Promise<void> {
  const paper = await keptCampaign(id);
  if (!paper) return complain('That campaign has been deleted in another tab.');
  download(paper.name, 'h-hour-campaign.json', new Blob([await fileOf(paper)], { type: 'application/json' }));
}

/** Keeps a file's campaign beside the others, unless one of them is the same. Gives its id. */
export async function importCampaign(file: File): Promise<string> {
  const save = readCampaignSave(await textIn(file));
  const [id, text, { progress, game }] = [freshId(), writeCampaignSave(save), save];
  for (const paper of await keptPapers('campaign')) if ((await fileOf(paper)) === text) return paper.id;
  if (game)
    await keepGame(
      recordOf(
        readPart(SAVE_FAULT, 'game', () => reopenTable(game)),
        slotFor(id, progress),
      ),
    );
  await keepCampaign(id, save, null);
  return id;
}

/** Tells the player of a fault in a file or in the browser's storage. */
export async function minding(work: () => Promise<unknown>): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (error instanceof InputError) complain(`${error.message}.`);
    else if (error instanceof DOMException) {
      complain(`This browser would not read or keep the campaign (${error.name}). Nothing has been changed.`);
    } else throw error;
  }
}
