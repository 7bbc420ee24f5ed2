/** The Centaur, and the German tanks and self-propelled guns. */
import { box, circle, each, steps } from '../shapes.ts';
import { brakedGun, type Drawing, line, type Part, plate, rod, track, wheels } from './drawing.ts';

/** The Panzer III and IV differ here only in their road wheels. */
export function panzerRunningGear(roadWheels: readonly number[], radius: number, rollers: readonly number[]): Part[] {
  return [
    ...track('M10 -0.5H46L54 -4.4A4 4 0 0 0 52 -11.6L4.6 -10.4A3.6 3.6 0 0 0 3 -3.6z'),
    ...wheels([4.8], -6.9, 2.9),
    ...wheels([52], -7.7, 3.3),
    ...wheels(roadWheels, -1 - radius, radius),
    plate(
      each(rollers, (x) => circle(x, -8.8, 1.3)),
      'light',
    ),
  ];
}

export function cross(x: number, y: number): Part {
  return line(`M${x - 2} ${y}h4M${x} ${y - 2}v4`, 'dark', 1.2);
}

export const TANKS = {
  centaur: {
    length: 64,
    height: 26,
    parts: [
      ...track('M12 -0.5H51L61 -6A3.3 3.3 0 0 0 59.4 -12L4.4 -11.6A3.5 3.5 0 0 0 2.8 -5z'),
      ...wheels([4.6], -8.1, 2.9),
      ...wheels([59.4], -8.8, 2.6),
      ...wheels([13, 22.6, 31.4, 41, 50.4], -5.2, 4.2),
      plate('M2 -12V-15L20 -16H53V-13.4L61 -12z'),
      plate('M0 -9.6L2 -12.8H60.5L64 -10L60 -11.2H3z', 'shade'),
      line('M3 -14.3L20 -15.2H52', 'light'),
      rod('M45 -20.2H55', 2.5),
      plate(box(54, -22.2, 3.4, 4, 0.6), 'shade'),
      plate(box(26, -26, 7, 2, 0.5), 'shade'),
      plate('M22.5 -16V-24.4H41L45.5 -23.6V-16z'),
      // The Royal Marines painted a bearing scale round the turret.
      line(`M23 -23H45${each(steps(7, 25, 3), (x) => `M${x} -23v1.8`)}`, 'canvas', 0.6),
      plate(
        each([26, 32, 38, 43], (x) => circle(x, -18.4, 1)),
        'light',
      ),
    ],
  },
  'panzer-iv': {
    length: 70,
    height: 27,
    parts: [
      ...panzerRunningGear(steps(8, 11, 4.85), 2.2, [14, 23.4, 32.8, 42.2]),
      plate('M1.5 -12V-16.4L17 -17H47L47.6 -14L56.5 -12.6V-12z'),
      rod('M0 -10L2 -12H54.5L58 -10', 0.7, 'shade'),
      line('M4 -14.2h10'),
      cross(29, -14.6),
      ...brakedGun(42, 70, -20.6),
      plate(box(19.5, -27, 7.4, 3.4, 0.8), 'shade'),
      plate(box(13, -23.4, 6, 4.6, 0.8), 'shade'),
      plate('M17.6 -17L19 -24.2H33L39.6 -23L41 -17z'),
      line('M26 -22.4h6v4h-6z'),
      plate('M39.6 -23L46.5 -22.2V-19L40.6 -18z', 'shade'),
    ],
  },
  panther: {
    length: 87,
    height: 30,
    parts: [
      ...track('M12 -0.5H53L63 -5.4A4.2 4.2 0 0 0 61 -13L5.6 -11A3.4 3.4 0 0 0 4 -4.4z'),
      ...wheels([6], -7.6, 2.8),
      ...wheels([61], -8.8, 3.6),
      ...wheels(steps(4, 19, 10.8), -5.3, 4.3),
      ...wheels(steps(4, 13.6, 10.8), -5.3, 4.3),
      plate('M3.4 -11.4L0 -19.6H55L67 -11.4z'),
      plate('M12 -13H64L68 -10.4H12z', 'shade'),
      line('M4 -17.2h12'),
      cross(46, -16.4),
      ...brakedGun(46, 87, -23.6),
      plate(box(23, -30, 8, 3.4, 1), 'shade'),
      plate('M18.6 -19.6L21.6 -27.4H37L44 -26.6L45 -19.6z'),
      plate('M43 -27Q49 -26.6 49 -23.6T44 -20.2z', 'shade'),
    ],
  },
  stug: {
    length: 68,
    height: 23,
    parts: [
      ...panzerRunningGear([11.6, 17.6, 25, 31, 38.4, 44.4], 2.7, [15, 28, 41]),
      plate(box(20, -22.4, 7.4, 3, 0.7), 'shade'),
      ...brakedGun(44, 68, -16.2),
      plate('M1 -12V-15L18 -15.8L18.6 -20H33L41 -18L42.6 -14.6L52 -14L56.6 -12z'),
      plate('M38 -19.6Q44 -19.6 48.6 -17.4V-15Q44 -13.4 39 -13.8z', 'shade'),
      rod('M0 -10L2 -12H54.5L58 -10', 0.7, 'shade'),
      plate(box(5, -17.4, 9, 2, 0.8), 'shade'),
      cross(27, -16),
    ],
  },
  marder: {
    length: 57,
    height: 25,
    parts: [
      ...track('M10 -0.5H38L46.4 -4.6A3.3 3.3 0 0 0 45 -10.8L5 -9.8A3 3 0 0 0 3.4 -4.2z'),
      ...wheels([5], -6.9, 2.4),
      ...wheels([45], -7.5, 2.8),
      ...wheels([11.6, 19.8, 28.8, 37], -4.9, 3.9),
      plate('M2 -11V-14.6H33L48 -11z'),
      ...brakedGun(22, 57, -19.6),
      rod('M22 -18.4H32', 2.2, 'shade'),
      line('M41 -12.6L43 -19', 'shade', 0.8),
      plate('M2 -11L0 -15L1 -20.6L9 -24.6H19.6L26 -14L24 -11z'),
      line('M17 -24.6L20.4 -11'),
      cross(10.6, -17.6),
      rod('M2 -11H47L50 -9.4', 0.7, 'shade'),
    ],
  },
} satisfies Record<string, Drawing>;
