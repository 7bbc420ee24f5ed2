import condensed from '@fontsource/barlow-condensed/files/barlow-condensed-latin-500-normal.woff2?url';
import italic from '@fontsource/spectral/files/spectral-latin-500-italic.woff2?url';
import semibold from '@fontsource/spectral/files/spectral-latin-600-normal.woff2?url';
import { expose, transfer } from 'comlink';
import type { Mat } from '../../../scenario/vocabulary.ts';
import type { Rect } from '../../board/geometry.ts';
import type { Boundary } from '../land/boundaries.ts';
import { chance } from '../land/chance.ts';
import type { Survey } from '../land/survey.ts';
import type { Country } from '../mats/country.ts';
import { GRASS } from '../mats/grass.ts';
import { artworkOf } from '../plates/artwork.ts';
import { type Pen, type Plate, penFor } from '../plates/plate.ts';

/** A picture to print: `pixels` of the board as drawn `scale` times its size, to be seen at `zoom`. */
export interface Job {
  readonly pixels: Rect;
  readonly scale: number;
  readonly zoom: number;
}

declare const fonts: FontFaceSet;

const FACES = [
  new FontFace('Spectral', `url("${semibold}")`, { weight: '600' }),
  new FontFace('Spectral', `url("${italic}")`, { weight: '500', style: 'italic' }),
  new FontFace('Barlow Condensed', `url("${condensed}")`, { weight: '500' }),
];
for (const face of FACES) fonts.add(face);
const fontsSettled = Promise.allSettled(FACES.map((face) => face.load()));

const GRAIN = paperGrain(128);
const artworks = new Map<number, Promise<readonly Plate[]>>();
const boundaries = new Map<number, readonly Boundary[]>();
/** Fetched for the first map that has a hedge or wire. */
let bocage: typeof import('../plates/bocage.ts') | undefined;

/** Snow and desert are fetched for the first map that has them. */
async function countryOf(mat: Mat): Promise<Country> {
  if (mat === 'snow') return (await import('../mats/snow.ts')).SNOW;
  return mat === 'desert' ? (await import('../mats/desert.ts')).DESERT : GRASS;
}

const workshop = {
  open(map: number, survey: Survey): void {
    const hexsides: Plate = (pen, impression) =>
      bocage?.paintBoundaries(pen, impression, boundaries.get(map) ?? [], survey.mat);
    artworks.set(
      map,
      countryOf(survey.mat).then((country) => artworkOf(survey, country, hexsides)),
    );
  },

  fence(map: number, standing: readonly Boundary[]): void {
    boundaries.set(map, standing);
  },

  async print(map: number, job: Job): Promise<ImageBitmap> {
    const plates = await artworks.get(map);
    if (!plates) throw new Error('The map could not be drawn');
    if (boundaries.get(map)?.length) bocage ??= await import('../plates/bocage.ts');
    await fontsSettled;
    const picture = printed(plates, job);
    return transfer(picture, [picture]);
  },

  close(map: number): void {
    artworks.delete(map);
    boundaries.delete(map);
  },
};

export type Workshop = typeof workshop;
expose(workshop);

function printed(plates: readonly Plate[], { pixels, scale, zoom }: Job): ImageBitmap {
  const { x, y, width, height } = pixels;
  const pen = penFor(width, height, false);
  const area = { x: (x - 1) / scale, y: (y - 1) / scale, width: (width + 2) / scale, height: (height + 2) / scale };
  pen.setTransform(scale, 0, 0, scale, -x, -y);
  for (const plate of plates) plate(pen, { area, zoom });
  pen.setTransform(1, 0, 0, 1, -x, -y);
  pen.fillStyle = pen.createPattern(GRAIN.canvas, 'repeat') ?? 'transparent';
  pen.fillRect(x, y, width, height);
  return pen.canvas.transferToImageBitmap();
}

function paperGrain(size: number): Pen {
  const specks = new ImageData(size, size);
  for (let index = 0; index < size * size; index++) {
    const fleck = chance({ x: index % size, y: Math.floor(index / size) }, 0) - 0.5;
    specks.data.set(fleck > 0 ? [255, 252, 240, 26 * fleck] : [90, 72, 44, -20 * fleck], 4 * index);
  }
  const pen = penFor(size, size);
  pen.putImageData(specks, 0, 0);
  return pen;
}
