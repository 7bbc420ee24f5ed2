/** The Sherman and all that was built on its running gear. */
import { box, circle, each, steps } from '../shapes.ts';
import { brakedGun, type Drawing, line, type Part, plate, rod, track, wheels } from './drawing.ts';

const BOGIES = [15, 29.3, 43.6];

export const RUNNING_GEAR: Part[] = [
  ...track('M10 -0.5H48.5L56.3 -5A3.8 3.8 0 0 0 54 -12L5 -11A3.5 3.5 0 0 0 3 -4.6z'),
  ...wheels([5], -7.6, 2.8),
  ...wheels([54], -8.2, 3.1),
  ...wheels(
    BOGIES.flatMap((x) => [x - 3.9, x + 3.9]),
    -3.6,
    2.7,
  ),
  plate(each(BOGIES, (x) => `M${x - 4} -4l2 -2.4v-3.4h4v3.4l2 2.4l-4 -0.8z`)),
];

const HULL: Part[] = [
  ...RUNNING_GEAR,
  plate('M0.5 -11.8V-15.6L20 -19H45.5L47 -19.8L55 -13L58.5 -11.2L58 -10.4L54 -12.2H3z'),
  line('M2 -15.2L20 -18.2H45.5', 'light'),
  plate(box(35, -17, 7, 4), 'shade'),
];

const TURRET: Part[] = [
  plate(box(24, -28, 7, 2, 0.6), 'shade'),
  plate('M22 -19L21.5 -20.6L18 -21.4V-25Q19 -26.6 23 -26.7H33Q38.5 -26.4 40.5 -24.6L41 -19z'),
  line('M19.5 -25Q21 -25.8 24 -25.8H33', 'light'),
  plate(box(39, -25.2, 4, 5.2, 1.6), 'shade'),
];

const SHORT_GUN = rod('M41 -22.6H57', 1.5);

const FLAIL_CHAINS =
  'M74 -12q2 -7 -3 -12M74 -12q7 -3 7 -11M74 -12q7 2 12 -3M74 -12q3 6 11 7M74 -12q-2 6 3 11M74 -12q-6 3 -7 10';
const FLAIL_WEIGHTS = [
  circle(71, -24, 1.4),
  circle(81, -23, 1.4),
  circle(86, -15, 1.4),
  circle(85, -5, 1.4),
  circle(77, -1, 1.4),
  circle(67, -2, 1.4),
];

export const SHERMANS = {
  sherman: { length: 59, height: 28, parts: [...HULL, SHORT_GUN, ...TURRET] },
  firefly: {
    length: 78,
    height: 28,
    parts: [...HULL, plate(box(12.5, -26, 7, 5, 0.5), 'shade'), ...brakedGun(41, 78, -22.6), ...TURRET],
  },
  'sherman-dd': {
    length: 66,
    height: 31,
    parts: [
      ...RUNNING_GEAR,
      rod('M4 -9L0.5 -6.5', 1),
      plate('M0.8 -6.6q-3 -3 -1.6 -4.4q2 0.6 1.6 4.4q3 3 1.6 4.4q-2 -0.6 -1.6 -4.4z', 'light'),
      plate(box(25, -31, 7, 2, 0.6), 'shade'),
      rod('M40 -27.6L56 -29.6', 1.5),
      plate('M19 -22V-28Q20 -29.6 24 -29.7H34Q41 -29.4 42 -27V-22z'),
      plate('M2 -12.5L0 -25.5Q34 -23 66 -27.5L61 -12.5z', 'canvas'),
      line(
        each(steps(6, 0, 1), (rib) => `M${10 + rib * 8.6} -12.5L${9 + rib * 9.5} -24.8`),
        'body',
      ),
      line('M1 -19Q34 -17.6 63.5 -20', 'body', 0.7),
      rod('M0 -25.5Q34 -23 66 -27.5M1.5 -12.5H61.5', 1),
    ],
  },
  crab: {
    length: 87,
    height: 28,
    parts: [
      ...HULL,
      SHORT_GUN,
      ...TURRET,
      line(FLAIL_CHAINS, 'dark', 1.2),
      plate(FLAIL_WEIGHTS.join(''), 'dark'),
      plate('M42 -16.5L60 -17L75 -14V-10L60 -13L42 -13.5z', 'shade'),
      ...wheels([74], -12, 3.6),
    ],
  },
  sexton: {
    length: 62,
    height: 26,
    parts: [
      ...RUNNING_GEAR,
      rod('M44 -20L59 -24.6', 1.9),
      rod('M58.4 -24.4L61.6 -25.4', 2.8),
      rod('M44 -18L52.5 -20.6', 2.4, 'shade'),
      plate(box(3, -19.6, 9, 3.4, 1.4), 'canvas'),
      plate('M0.5 -12V-16.5H18L20 -22.5H36L38 -24.6H44.5L49 -16L56 -13L58.5 -11L54 -12z'),
      line('M20.8 -21.6H36.4L38.4 -23.7H44M1.5 -15.7H18', 'light'),
      line('M19 -16.5V-12M28 -22.5V-12M37 -23V-12'),
    ],
  },
} satisfies Record<string, Drawing>;
