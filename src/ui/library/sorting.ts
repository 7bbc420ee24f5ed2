import { isCampaignFile, isCampaignSave } from '../../campaign/mark.ts';
import { isLesson } from '../../lesson/mark.ts';
import { InputError } from '../../scenario/input-error.ts';
import { textIn } from '../storage/upload.ts';

function isForTheEditor({ name }: File, text: string): boolean {
  if (/"save"\s*:\s*"h-hour"/.test(text)) return false;
  return /\.(ya?ml|[ct]sv|txt|t[ms][jx]|xlsx|ods)$/i.test(name) || /"(terrain|turns|tilewidth|tables)"\s*:/.test(text);
}

function refuse(name: string, message: string): never {
  throw new InputError(`${name} cannot be read`, [{ path: '', message }]);
}

async function checkCampaigns(files: readonly File[], texts: readonly string[]): Promise<void> {
  const { readCampaignSave } = await import('../../campaign/save.ts');
  for (const [index, { name }] of files.entries()) {
    const text = texts[index] ?? '';
    if (isCampaignSave(text)) readCampaignSave(text);
    else if (!isCampaignFile(text)) refuse(name, 'it came together with a campaign. Open the two apart');
    else
      refuse(
        name,
        `it names files that a page cannot look for. Run "h-hour campaign ${name} --start my.json", and open that`,
      );
  }
}

/** The page that reads these files; null for saves. Rejects with an InputError if that page would refuse them. */
export async function pageFor(files: readonly File[]): Promise<'learn' | 'design' | 'campaign' | null> {
  const texts = await Promise.all(files.map((file) => textIn(file).catch(() => '')));
  if (texts.some((text) => isCampaignSave(text) || isCampaignFile(text))) {
    await checkCampaigns(files, texts);
    return 'campaign';
  }
  if (texts.every(isLesson)) {
    const { lessonOn } = await import('../learn/own-lessons.ts');
    for (const [index, { name }] of files.entries()) lessonOn({ name, text: texts[index] ?? '' });
    return 'learn';
  }
  const [{ name = '' } = {}, ...others] = files;
  if (others.length === 0 && /\.(png|jpe?g|gif|pdf|zip|docx?|xls)$/i.test(name)) {
    refuse(name, 'H-Hour opens saves, scenarios, lessons and maps (.json, .yaml, .tmj), and unit tables (.csv)');
  }
  if (!files.every((file, index) => isForTheEditor(file, texts[index] ?? ''))) return null;
  await (await import('../design/intake.ts')).deliveryOf(files);
  return 'design';
}
