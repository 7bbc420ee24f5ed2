import type { Scenario } from '../../scenario/scenario.ts';
import { percent } from '../../words/terms.ts';
import { sheetOf } from '../board/geometry.ts';
import { announce, complain } from '../kit/Toast.tsx';
import { download } from '../storage/download.ts';
import { openPress } from '../terrain/press/press.ts';
import { pixelsOf } from '../terrain/press/tiling.ts';
import { mapImage, NUMBERED_FROM_SCALE, type Overprint } from './map-image.ts';
import { FULL_SCALE, pngScaleOf } from './png-scale.ts';

/** Hands over the whole map as a PNG, and says how that went. It never rejects. */
export async function downloadMap(scenario: Scenario, overprint: Overprint = {}): Promise<void> {
  const area = sheetOf(scenario.board);
  const scale = pngScaleOf(area);
  const { width, height } = pixelsOf(area, scale);
  const press = openPress(scenario.board.printed);
  announce('Painting the map…');
  try {
    const image = await mapImage(press, scenario, { area, scale, overprint, type: 'image/png' });
    download(`${scenario.name} map`, 'png', image);
    const unnumbered = scale < NUMBERED_FROM_SCALE ? ', and has no hex numbers' : '';
    const shrunk = ` It was scaled down to ${percent(scale / FULL_SCALE)} to fit a browser's limits${unnumbered}.`;
    announce(`The map is ${width} × ${height} pixels.${scale < FULL_SCALE ? shrunk : ''}`);
  } catch (error) {
    complain(`The map could not be downloaded. ${error instanceof Error ? error.message : ''}`);
  } finally {
    press.close();
  }
}
