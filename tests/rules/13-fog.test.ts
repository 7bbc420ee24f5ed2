import { describe, expect, it } from 'vitest';
import { known } from '../../src/game/knowledge.ts';
import { override } from '../../src/game/referee/override.ts';
import { openGame, saveGame, view } from '../../src/index.ts';
import { scoreOf } from '../../src/rules/victory.ts';
import { waysBack } from '../../src/table/undo.ts';
import { Battle } from '../support/battle.ts';
import { eventsFor, foggy, logFor, mapFor, markersFor, WALL } from '../support/fog.ts';

const ground = WALL;

describe('13.1 what a side sees', () => {
  it('an enemy in the open, but not one behind woods or in them', () => {
    const start = foggy('allied.movement', 'tank D2, pak D4, mg D6, flak D9', { ground });
    expect(mapFor(start, 'allied')).toBe('tank D2, pak D4');
    expect(view(start.game, 'allied').units.map(({ id }) => id)).not.toContain('mg');
    expect(mapFor(start, 'referee')).toBe('tank D2, pak D4, mg D6, flak D9');
  });

  it.each(['lorry D2', 'tank D2 dispersed'])('nothing with %s, which is no observer', (unit) => {
    expect(mapFor(foggy('allied.movement', `${unit}, pak D3`), 'allied')).not.toContain('pak');
  });

  it('a unit in cover once it fires, and a passenger with its carrier', () => {
    const start = foggy('german.fire', 'tank D2, pak D6, opel D4, mg in opel', { ground });
    expect(mapFor(start.after('fire pak at tank'), 'allied')).toBe('tank D2, pak D6, opel D4, mg D4');
  });

  it('every boat, with no observer at all', () => {
    expect(mapFor(foggy('german.fire', 'dd A3, opel F9', { coast: true }), 'german')).toBe('dd A3, opel F9');
  });

  it('and it cannot fire at the rest', () => {
    expect(foggy('allied.fire', 'tank D2, mg D6', { ground }).ruleAgainst('fire tank at mg')).toBe('13.1');
  });

  it('the audience sees only what both sides do', () => {
    const start = foggy('allied.movement', 'tank D2, rifle D6, pak D9, mg C6 dispersed, flak D4', { ground });
    expect(mapFor(start, 'audience')).toBe('tank D2, pak D9, mg C6, flak D4');
  });
});

describe('13.2 ghosts', () => {
  const gone = foggy('german.movement', 'lorry A1, sapper D1, panzer D5', { ground }).after('move panzer D6 D7');

  it('mark the hex and the turn in which an enemy was last seen, for that side alone', () => {
    const later = gone.after('until german.movement');
    expect(later.time).toBe('2 german.movement');
    expect(view(later.game, 'allied').ghosts).toEqual([{ unit: 'panzer', hex: 'D5', turn: 1 }]);
    expect(view(later.game, 'audience').ghosts).toEqual([]);
    expect(logFor(later, 'allied').join()).not.toMatch(/D6|D7/);
  });

  it('go when it is seen again, which tells nothing of where it came from', () => {
    const back = gone.after('move panzer D6; move panzer D5');
    expect(view(back.game, 'allied').ghosts).toEqual([]);
    expect(JSON.stringify(eventsFor(back.game, 'allied'))).not.toMatch(/D6|D7/);
    expect(logFor(back, 'allied').at(-1)).toBe('panzer panzer sighted in D5.');
  });
});

describe('13.3 mines', () => {
  const start = foggy('allied.movement', 'tank D2, crab D3, sapper B2', { markers: 'mines D4, mines B4' });

  it('are known to the Germans, and hidden from the British and their reach', () => {
    expect([markersFor(start, 'german'), markersFor(start, 'allied')]).toEqual(['mines D4, mines B4', '']);
    expect([markersFor(start, 'audience'), start.cost('tank', 'D5')]).toEqual(['', 3]);
  });

  it('stop the unit that finds them by entering', () => {
    const mined = start.after('move tank D3 D4 D5');
    expect([mined.where('tank'), markersFor(mined, 'audience')]).toEqual(['D4', 'mines D4']);
    expect(mined.ruleAgainst('move tank D5')).toBe('9.1');
  });

  it('are found by an engineer next to them', () => {
    const warned = start.after('move sapper B3 B4');
    expect([warned.where('sapper'), markersFor(warned, 'allied')]).toEqual(['B3', 'mines B4']);
  });

  it('halt a flail, which may then clear them', () => {
    expect(start.after('move crab D4 D5; clear crab mines').markersIn('D4')).toEqual([]);
  });
});

describe('13.4 other markers', () => {
  it('are on the map for all, but a change is learnt only by seeing it', () => {
    const start = foggy('allied.fire', 'avre D2, panzer D7', { ground, markers: 'block D3, fort F9 12' });
    const breached = start.after('demolish avre D3');
    expect([markersFor(breached, 'allied'), markersFor(breached, 'german')]).toEqual(['fort F9', 'block D3, fort F9']);
    expect(markersFor(breached.after('until german.movement; move panzer D6'), 'german')).toBe('fort F9');
  });
});

describe('13.5 a move that reveals something', () => {
  it('halts there, says why, and keeps its unspent points', () => {
    const halted = foggy('allied.movement', 'tank D4, opel D10', { ground }).after('move tank D5 D6 D7 D8');
    expect([halted.where('tank'), halted.cost('tank', 'E11'), halted.cost('tank', 'E12')]).toEqual(['D6', 5, null]);
    expect(logFor(halted, 'allied').at(-1)).toBe('tank tank halted in D6 on sighting the enemy, and may still move.');
  });
});

describe('13.6 running into the unseen', () => {
  it('halts a truck short of the hex, and shows what is there until the phase ends', () => {
    const start = foggy('allied.movement', 'lorry D2, opel D4');
    expect(start.cost('lorry', 'D4')).toBe(4);
    const met = start.after('move lorry D3 D4 D5');
    expect([mapFor(met, 'allied'), met.cost('lorry', 'D4')]).toEqual(['lorry D3, opel D4', null]);
    expect(view(met.after('end').game, 'allied').ghosts).toEqual([{ unit: 'opel', hex: 'D4', turn: 1 }]);
  });

  it('keeps a reinforcement off the map', () => {
    const met = foggy('allied.movement', 'tank turn 1 via D1, opel D1').after('move tank D1');
    expect([met.where('tank'), met.ruleAgainst('move tank D1')]).toEqual(['waiting', '4.5']);
  });

  it('calls off an overrun whose exit is held', () => {
    const met = foggy('allied.movement', 'tank D4, grenadier D5, mg D6', { ground }).after('overrun tank at D5');
    expect([met.asks, mapFor(met, 'allied')]).toEqual(['allied orders', 'tank D4, grenadier D5, mg D6']);
  });

  it('calls off a bridge over hidden mines', () => {
    const met = foggy('allied.movement', 'bridger D4', { markers: 'trench D5, mines D5' }).after('bridge bridger D5');
    expect([met.where('bridger'), markersFor(met, 'allied')]).toEqual(['D4', 'trench D5, mines D5']);
  });

  it('an assault shows who makes it, even to the dispersed', () => {
    const start = foggy('german.assault', 'rifle D4 dispersed, grenadier D5, mg D3');
    expect(mapFor(start.after('assault grenadier at D4'), 'allied')).toBe('rifle D4, grenadier D5');
  });
});

describe('13.7 fire from the unseen', () => {
  it('tells its target the odds, but not who fired', () => {
    const shot = foggy('german.fire', 'dd A3, pak D4', { coast: true }).after('fire pak at dd; roll 1');
    expect(JSON.stringify(known(shot.game.position, 'allied').state.pending)).not.toContain('pak');
    const hit = shot.after('roll 6');
    expect(logFor(hit, 'allied')).toContain('An unseen enemy fired at dd dd.');
    expect(logFor(hit, 'german')).toContain('pak pak fired at dd dd.');
    expect(JSON.stringify(eventsFor(hit.game, 'audience'))).not.toMatch(/pak|D4/);
  });
});

describe('13.8 and 13.9 shellfire on a hex that nobody observes', () => {
  const sketch = { coast: true, ground: 'woods C5', victory: { perLoss: 1 }, turns: 1 };
  const shelled = (units: string): Battle => foggy('allied.fire', units, sketch).after('naval C5 50; roll 1');
  const [hit, missed] = [shelled('grenadier C5').after('roll 1'), shelled('grenadier G5')];

  it('looks the same whether or not anyone is there', () => {
    expect(hit.where('grenadier')).toBe('eliminated');
    expect(eventsFor(hit.game, 'allied')).toEqual(eventsFor(missed.game, 'allied'));
    expect(view(hit.game, 'allied')).toEqual(view(missed.game, 'allied'));
  });

  it('counts in the score that a side knows only once the game is over', () => {
    expect(scoreOf(known(hit.game.position, 'allied'))).toBe(0);
    expect(scoreOf(known(hit.after('end; end; end').game.position, 'allied'))).toBe(1);
  });
});

describe('13.10 setting up', () => {
  it('shows the Germans the British ashore, and the British nothing until it ends', () => {
    const moved = foggy(undefined, 'tank D2, pak D4', { ground, setup: { german: ['D4', 'D9'] } }).after(
      'deploy pak D9',
    );
    expect([mapFor(moved, 'german'), mapFor(moved, 'allied')]).toEqual(['tank D2, pak D9', 'tank D2']);
    expect(view(moved.after('end').game, 'allied').ghosts).toEqual([]);
  });
});

describe('13.11 undo', () => {
  const undoable = ({ game }: Battle, side: 'allied' | 'german'): number => [...waysBack(game, side, false)].length;

  it('takes back a move over ground already observed', () => {
    expect(undoable(foggy('german.movement', 'panzer D9').after('move panzer D8'), 'german')).toBe(1);
  });

  it('never a move that saw new ground, though nothing was there', () => {
    expect(undoable(foggy('german.movement', 'panzer D7', { ground }).after('move panzer D6'), 'german')).toBe(0);
  });

  it('nor one that could have found mines, unless the way has been trodden', () => {
    const ahead = foggy('allied.movement', 'tank1 D2, tank2 D2').after('move tank1 D3 D4');
    expect([undoable(ahead, 'allied'), undoable(ahead.after('move tank2 D3'), 'allied')]).toEqual([0, 1]);
  });
});

describe('an offer of opportunity fire', () => {
  it("is its own side's secret, and the mover can do nothing meanwhile", () => {
    const offered = foggy('allied.movement', 'tank D2, pak D6', { ground }).after('move tank D3 D4');
    const pendingFor = (viewer: 'allied' | 'german' | 'audience'): number =>
      known(offered.game.position, viewer).state.pending.length;
    expect([offered.asks, offered.cost('tank', 'D5')]).toEqual(['german opportunity-fire', null]);
    expect([pendingFor('german'), pendingFor('allied'), pendingFor('audience')]).toEqual([1, 0, 0]);
  });
});

describe("a referee's override", () => {
  const { game } = foggy('allied.movement', 'tank D2, pak D4', { ground });

  it('that takes an enemy out of sight leaves a ghost, and does not say where it went', () => {
    const moved = override(game, { type: 'move', unit: 'pak', hex: 'G9' });
    expect(view(moved, 'allied').ghosts).toEqual([{ unit: 'pak', hex: 'D4', turn: 1 }]);
    expect(JSON.stringify([eventsFor(moved, 'allied'), known(moved.position, 'allied').state])).not.toContain('G9');
  });

  it('adds units and mines that are seen only by the usual rules', () => {
    const near = override(game, { type: 'add', unitType: 'mg', hex: 'C3' });
    const far = override(near, { type: 'add', unitType: 'mg', hex: 'G9' });
    const mined = new Battle(override(far, { type: 'add-marker', marker: 'mines', hex: 'B2' }));
    expect([mapFor(mined, 'allied'), markersFor(mined, 'german')]).toEqual(['tank D2, pak D4, extra-1 C3', 'mines B2']);
    expect(JSON.stringify([eventsFor(mined.game, 'allied'), known(mined.game.position, 'allied').state])).not.toMatch(
      /G9|B2/,
    );
  });
});

describe('a save', () => {
  const text = saveGame(foggy('allied.movement', 'tank D2, pak D4').game);

  it('is refused if it has sightings and no fog, or sights a friend', () => {
    expect(() => openGame(text.replace('"fog":{}', ''))).toThrow(/fog of war/);
    expect(() => openGame(text.replace('"units":["pak"]', '"units":["tank"]'))).toThrow(/not an enemy/);
  });
});
