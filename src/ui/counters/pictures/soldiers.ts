/** The few who are counted by the man, drawn three times as large as a vehicle would be. */
import { box, circle } from '../shapes.ts';
import { type Drawing, line, type Part, plate, rod, shifted } from './drawing.ts';

function head(x: number, y: number): Part[] {
  return [plate(circle(x + 0.4, y + 0.7, 2.1), 'light'), plate(`M${x - 3.4} ${y + 0.6}q0.2 -3.8 3.3 -3.8t3.4 3.2z`)];
}

/** On one knee, with his shoulder at (9, -15). */
const KNEELING: Part[] = [
  rod('M7 -7L6.6 -1.8H0.6', 3, 'shade'),
  rod('M7 -7.6L13.6 -8L13.2 -1.2H16', 3),
  plate('M4.2 -6.4L5.4 -14.6Q8.6 -18 11.8 -14.6L10.6 -6.4z'),
];

/** Bent double, with his rifle at the ready. */
const STALKING: Part[] = [
  rod('M8 -10L6 -5L1.4 -2.4L2.2 -0.4', 2.8, 'shade'),
  rod('M8 -10.4L13 -7L11.6 -1.2H14.6', 2.8),
  plate(box(4.4, -18, 5, 5, 1.2), 'shade'),
  plate('M5 -9.6L9 -17Q13 -19.4 15 -15.6L10.4 -8.4z'),
  ...head(15, -19.4),
  rod('M9 -11L24 -14', 0.9, 'shade'),
  rod('M12.4 -15.4L14.6 -11.6L18.6 -12.6', 1.9),
];

/** Leaning into a burst from the hip. */
const SPRAYING: Part[] = [
  rod('M6.6 -9.6L4.6 -5L1.4 -1.2H3.8', 2.8, 'shade'),
  rod('M7.6 -9.6L11.4 -6L11.6 -1.2H14.2', 2.8),
  plate('M4.2 -8.4L5.8 -16Q9 -18.4 11.4 -15.6L9.8 -8.4z'),
  ...head(9.6, -19.6),
  rod('M8 -12.4H19M15.4 -12.4V-8.4', 1.2, 'shade'),
  rod('M8.6 -15L10.6 -11.2L14.6 -11.6', 1.9),
  plate('M19.6 -12.4L23 -14.8L22.4 -13L25 -12.4L22.4 -11.8L23 -10z', 'flame'),
];

export const SOLDIERS = {
  medic: {
    length: 42,
    height: 23,
    parts: [
      ...KNEELING,
      plate(box(1.6, -11.6, 5.4, 4.6, 0.8), 'canvas'),
      ...head(9.6, -18.8),
      rod('M9 -14L13.6 -11.6L18.6 -12.4', 1.9),
      plate(circle(31, -11.5, 10.6), 'canvas'),
      line('M31 -19V-4M23.5 -11.5H38.5', 'red', 5),
    ],
  },
  'tommy-gunners': { length: 50, height: 23, parts: [...SPRAYING, ...shifted(25, SPRAYING)] },
  captain: {
    length: 40,
    height: 23,
    parts: [
      // His signaller kneels behind him.
      rod('M3.6 -15L1.4 -23', 0.3, 'shade'),
      plate(box(1.4, -15.6, 4.6, 7.4, 0.8), 'shade'),
      ...KNEELING,
      ...head(9.6, -18.8),
      rod('M9 -14L13 -12.4L12.4 -16.6', 1.9),
      ...shifted(19, [
        rod('M6 -9.6L4.6 -5L2 -1.2H4.4', 2.8, 'shade'),
        rod('M7 -9.6L10 -5.6L10.4 -1.2H13', 2.8),
        plate('M3.8 -8.4L4.4 -16Q7.4 -18.4 10 -16L9.4 -8.4z'),
        plate(box(2.4, -11, 3.6, 3.6, 0.5), 'canvas'),
        ...head(7.6, -19.8),
        rod('M8.4 -15.4L18.4 -18L20.6 -18.4', 1.9),
      ]),
    ],
  },
  bazooka: {
    length: 44,
    height: 22,
    parts: [
      plate('M9 -16.6L3 -20.6L4.4 -18L0 -16.6L4.4 -15.2L3 -12.6z', 'flame'),
      ...shifted(14, [
        ...KNEELING,
        ...head(9.6, -19),
        rod('M-4 -16H27', 2.3, 'shade'),
        plate('M-6 -18.2L-3 -17.2V-14.8L-6 -13.8zM26 -17.2L29.6 -18.2V-13.8L26 -14.8z'),
        rod('M9 -13.6L13.6 -11L17.6 -14.6', 2),
      ]),
    ],
  },
  sniper: {
    length: 46,
    height: 17,
    parts: [
      plate('M29 0L31 -4.4L35 -5.4L39 -3.6L41 0z', 'shade'),
      rod('M15 -2.6L8 -1.8H2L1.4 -4', 3),
      plate('M13 0V-4.6L21 -7.6Q25 -8.4 26 -5L24 0z'),
      ...head(26, -9.6),
      rod('M24.6 -6.4H33', 1.8, 'shade'),
      rod('M32 -6.8H46', 0.8, 'shade'),
      rod('M30.4 -9H35.4', 1.3, 'shade'),
      rod('M23 -5.4L27 -1.2L32 -5.4', 2),
      rod(`${circle(9, -11.6, 3.6)}M9 -17V-6.2M3.6 -11.6H14.4`, 0.5),
    ],
  },
  patrol: { length: 46, height: 23, parts: [...STALKING, ...shifted(22, STALKING)] },
} satisfies Record<string, Drawing>;
