/** The tank destroyers of the Ardennes, and the anti-aircraft half-track. */
import { box, circle, each, steps } from '../shapes.ts';
import { type Drawing, line, plate, raised, rod, track, tyres, wheels } from './drawing.ts';
import { RUNNING_GEAR } from './shermans.ts';
import { cross, panzerRunningGear } from './tanks.ts';

export const DESTROYERS = {
  m10: {
    length: 70,
    height: 27,
    parts: [
      ...RUNNING_GEAR,
      plate('M3 -11.4L0 -14.6L4.4 -18.6H46L58.5 -12L56 -11.4z'),
      line('M0.6 -14.6H53', 'shade'),
      plate(
        each(steps(5, 11, 8), (x) => circle(x, -16.5, 0.7)),
        'light',
      ),
      rod('M42 -22H70', 1.4),
      // The turret is open, with a wedge of counterweight behind it.
      plate('M19 -18.6L12 -24L19 -26.6z', 'shade'),
      plate('M20 -18.6L18 -22L19.4 -26.4H36L45 -22.4L41.6 -18.6z'),
      line('M20.4 -25.5H35.6', 'light'),
    ],
  },
  jagdpanzer: {
    length: 84,
    height: 21,
    parts: [
      ...panzerRunningGear(steps(8, 11, 4.85), 2.2, [14, 28, 42.2]),
      rod('M50 -15.8H84', 1.3),
      plate('M1 -12V-15.4L15 -15.8L19.6 -20.4H40L51 -14L58.4 -12z'),
      plate('M42 -19.4Q48 -19.6 53.6 -16.8V-14.8L48 -13.6Q43 -15 42 -19.4z', 'shade'),
      rod('M0 -10L2 -12H54.5L58 -10', 0.7, 'shade'),
      cross(29, -16.2),
    ],
  },
  'quad-half-track': {
    length: 63,
    height: 30,
    parts: [
      ...track('M8 -0.5H25L30 -4A3.2 3.2 0 0 0 28 -9H6A3.2 3.2 0 0 0 4 -3.6z'),
      ...wheels([5.8, 28], -6, 2.6),
      ...wheels(steps(4, 10.6, 4.2), -2.8, 1.8),
      plate(box(11, -26, 9, 10, 2), 'shade'),
      ...raised(16, { x: 16, y: -22 }, [rod('M0 -2H21M0 1.6H21', 0.7), plate(box(-5, -3.6, 11, 6.8, 0.8))]),
      plate('M1 -9V-18H33L34 -21H43L44.4 -16L59 -15.4L60 -8H36L34 -9z'),
      plate('M35.6 -19.8H42L43 -16.6H35.6z', 'dark'),
      line('M2 -17.2H32M46 -14.8H58', 'light'),
      plate(box(59, -9, 4, 3.4, 1.4), 'shade'),
      ...tyres([52], 4.6),
      rod('M43 -7L46.4 -10.6H56L59 -9', 0.9, 'shade'),
    ],
  },
} satisfies Record<string, Drawing>;
