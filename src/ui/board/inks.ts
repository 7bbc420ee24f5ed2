/** The colours of everything drawn over the map. Each has a shape as well, so that none is needed to play. */
export const INKS = {
  dark: '#1d2523',
  light: '#fffdf5',
  shade: '#1d252361',
  picked: '#ffd24a',
  ready: '#0b6fd0',
  danger: '#bd2f1c',
  friendly: '#1f5d8c',
  work: '#7a4a12',
  referee: '#b0128f',
} as const;
