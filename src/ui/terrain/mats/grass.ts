import { type FarmInks, farmland } from '../plates/farmland.ts';
import { buildings } from '../plates/towns.ts';
import { woods } from '../plates/woods.ts';
import type { Country } from './country.ts';

const JUNE: FarmInks = {
  pasture: '#e7ebcb',
  crops: ['#e0e8c2', '#edeccb', '#e3eacb', '#f0edd2', '#e6e8c0'],
  furrow: 'rgb(140 135 80 / 0.13)',
  boundary: 'rgb(125 145 90 / 0.22)',
};

/** Normandy in summer. */
export const GRASS: Country = {
  fields: (land) => farmland(land, JUNE),
  woods,
  buildings,
  woodlandFloor: '#b0c58e',
  townGround: '#e4d8c3',
  bluffGround: '#ebdab0',
  marsh: { bog: '#cfe0c9', pools: '#add2da', reeds: '#5c8468' },
  meadows: ['#dbe7c6', '#cde0bf'],
  stream: ['#55899f', '#a3cedd'],
  road: ['#7c6547', '#fdf6df'],
  lane: ['#a5957b', '#f7f1e0'],
  relief: {
    tint: '190 140 72',
    lit: [255, 253, 232],
    shaded: [104, 88, 48],
    formLine: 'rgb(150 108 55 / 0.3)',
    contour: ['rgb(250 242 214 / 0.3)', '#8a5e30'],
  },
};
