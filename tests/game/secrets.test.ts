import { describe, expect, it } from 'vitest';
import { stepsOf } from '../../src/game/game.ts';
import { eventsSeenBy, known, type Viewer } from '../../src/game/knowledge.ts';
import { decision, play, reach, view } from '../../src/index.ts';
import { type Battle, battle, coast, order } from '../support/battle.ts';

const PROBES = [
  'cancel werfer',
  'plot werfer D4',
  'move werfer G2',
  'fire tank at werfer',
  'fire rifle at werfer',
  'move rifle D5',
  'move tank F1 G1',
  'assault rifle at G1',
];

function answerTo({ game }: Battle, text: string): string {
  try {
    play(game, order(text));
    return 'legal';
  } catch (error) {
    return String(error);
  }
}

function allKnownTo(viewer: Viewer, fight: Battle): object {
  const { game } = fight;
  const isAsked = decision(game)?.seat === viewer;
  return {
    state: known(game.position, viewer).state,
    view: view(game, viewer),
    events: stepsOf(game).flatMap(({ events }) => eventsSeenBy(events, viewer)),
    reach: reach(game, 'tank'),
    answers: isAsked ? PROBES.map((text) => answerTo(fight, text)) : [],
  };
}

describe('plots (7.2)', () => {
  const quiet = battle('german.fire', 'werfer G1, rifle D4, tank E1');
  const shelled = quiet.after('plot werfer D8; until german.fire');

  describe.each([
    ['a plot', quiet, 'plot werfer D4'],
    ['a cancelled plot', quiet, 'plot werfer D4; cancel werfer'],
    ['a second plot', shelled, 'plot werfer D4'],
    ['a second plot, cancelled', shelled, 'plot werfer D4; cancel werfer'],
  ])('%s', (_, without, secret) => {
    const withSecret = without.after(secret);

    it.each(['allied', 'audience'] as const)('changes nothing that the %s seat knows', (viewer) => {
      expect(allKnownTo(viewer, withSecret)).toEqual(allKnownTo(viewer, without));
      for (const phase of ['german.movement', 'allied.fire', 'allied.movement', 'allied.assault']) {
        const later = (fight: Battle): object => allKnownTo(viewer, fight.after(`until ${phase}`));
        expect(later(withSecret)).toEqual(later(without));
      }
    });

    it.each(['german', 'referee'] as const)('is known to the %s seat', (viewer) => {
      expect(known(withSecret.game.position, viewer).state).not.toEqual(known(without.game.position, viewer).state);
    });
  });

  it('does not give away a plot that lapses', () => {
    const rest = 'until allied.fire; fire tank at werfer; roll 4; until german.fire';
    const lapsed = quiet.after(`plot werfer D4; ${rest}`);
    expect(lapsed.where('werfer')).toBe('G1 dispersed');
    expect(allKnownTo('allied', lapsed)).toEqual(allKnownTo('allied', quiet.after(rest)));
  });
});

describe('the British assignment (3.7)', () => {
  const planning = coast(undefined, 'tank turn 1, rifle turn 2, lorry turn 3, gun in lorry, werfer G1', {
    options: { freeSetup: true },
  });
  const one = planning.after('assign tank 1 A2; assign rifle 2 A3; assign lorry 3 A4');
  const other = planning.after(
    'assign rifle 1 A9; withdraw rifle; assign tank 1 A2; assign lorry 2 A8; assign rifle 3 A11',
  );

  it.each(['german', 'audience'] as const)(
    'changes nothing that the %s seat knows, until a boat is staged',
    (viewer) => {
      expect(allKnownTo(viewer, one)).toEqual(allKnownTo(viewer, planning));
      const deployed = 'end; deploy werfer G1; end';
      for (const script of ['end', deployed, `${deployed}; until allied.landing`]) {
        expect(allKnownTo(viewer, one.after(script))).toEqual(allKnownTo(viewer, other.after(script)));
      }
    },
  );

  it.each(['allied', 'referee'] as const)('is known to the %s seat', (viewer) => {
    expect(view(other.game, viewer).assignments).toContainEqual({ unit: 'lorry', turn: 2, hex: 'A8' });
  });
});

it('keeps the rest of a path from the side that may fire at it', () => {
  const start = battle('allied.movement', 'tank D1, pak G4');
  const [short, long] = [start.after('move tank D2 D3'), start.after('move tank D2 D3 D4 C4')];
  expect(long.asks).toBe('german opportunity-fire');
  expect(allKnownTo('german', long)).toEqual(allKnownTo('german', short));
});

it("keeps a side's briefing and the landing plan from the other side", () => {
  const { game } = coast(undefined, 'rifle turn 1', {
    briefing: { allied: 'Go left', german: 'Hold fast' },
    landingPlan: [{ unit: 'rifle', sea: 'A4', beach: 'B4' }],
  });
  const secretsKnownTo = (viewer: Viewer): string[] => {
    const text = JSON.stringify(known(game.position, viewer).scenario);
    return ['Go left', 'Hold fast', '"sea":"A4"'].filter((secret) => text.includes(secret));
  };
  expect(secretsKnownTo('allied')).toEqual(['Go left', '"sea":"A4"']);
  expect(secretsKnownTo('german')).toEqual(['Hold fast']);
  expect(secretsKnownTo('audience')).toEqual([]);
});
