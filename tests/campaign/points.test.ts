import { describe, expect, it } from 'vitest';
import { earningsIn } from '../../src/campaign/points.ts';
import { type Battle, battle } from '../support/battle.ts';
import { mission, table } from '../support/modules.ts';
import { UNIT_TYPES } from '../support/roster.ts';

const earned = ({ game }: Battle, lost = 0) =>
  earningsIn(game, lost)
    .map(({ task, points }) => `${task} ${points}`)
    .join(', ');

describe('17.18 points', () => {
  const objectives = [
    { hex: 'C2', points: 2 },
    { hex: 'C3', points: 9 },
    { hex: 'C4', points: 1 },
    { hex: 'C5', points: 1 },
  ];
  const advance = battle('allied.movement', 'tank C1', { objectives });

  it('are 5, 4 and 3 for objectives taken, in order of their worth', () => {
    expect(earned(advance)).toBe('');
    expect(earned(advance.after('move tank C2'))).toBe('secondary 4');
    expect(earned(advance.after('move tank C2 C3 C4 C5'))).toBe('primary 5, secondary 4, position 6');
  });

  it('are 3 for each objective still held', () => {
    const held = objectives.map((it) => ({ ...it, holder: 'allied' }));
    expect(earned(battle('german.movement', 'panzer C1', { objectives: held }).after('move panzer C2'))).toBe('held 9');
  });

  it('are 1 for each lost unit, if there is an objective to bring its wounded out of', () => {
    expect([earned(advance, 2), earned(advance.after('move tank C2'), 2)]).toEqual(['', 'secondary 4, evacuation 2']);
  });

  it('are 2 for an A contact cleared and 1 for another, but none on an objective or beside the enemy', () => {
    const met = (grade: string, units = '', sketch = {}) => {
      const contacts = { markers: [{ grade, table: 't', hexes: ['D6'] }], tables: [table('t', 'nothing')] };
      return earned(mission('allied.movement', `rifle B6, ${units}`, contacts, sketch).after('move rifle C6; roll 1'));
    };
    expect(['A', 'B', 'C'].map((grade) => met(grade))).toEqual(['contact-a 2', 'contact 1', 'contact 1']);
    expect([met('A', 'opel E6'), met('A', '', { objectives: [{ hex: 'D6', points: 1 }] })]).toEqual(['', '']);
  });

  it('are 1 for an enemy eliminated and 1 for an assault that tells, and nothing for a truck or a loss', () => {
    const assault = battle('allied.assault', 'rifle1 C3, rifle2 C3, werfer D3').after('assault rifle1 rifle2 at D3');
    expect(earned(assault.after('roll 1'))).toBe('casualty 1, assault 1');
    const [truck, own] = [
      battle('allied.fire', 'tank C3, opel D3').after('fire tank at opel; roll 1'),
      battle('german.fire', 'flak C3, mortar D3').after('fire flak at mortar; roll 1'),
    ];
    expect([truck.where('opel'), own.where('mortar')]).toEqual(['eliminated', 'eliminated']);
    expect([earned(truck), earned(own)]).toEqual(['', '']);
  });

  it('are 1 more for a bunker and 2 for a pillbox', () => {
    const stormed = (defence: number) =>
      battle('allied.fire', 'avre1 C3, avre2 C3, mg D3', { markers: `fort D3 ${defence}` }).after(
        'fire avre1 avre2 at mg; roll 1',
      );
    expect([earned(stormed(10)), earned(stormed(12))]).toEqual(['bunker 1, casualty 1', 'pillbox 2, casualty 1']);
  });

  it('are 4 for a tank knocked out by bazooka, 2 by mines and 1 by a gun', () => {
    const bazooka = { ...UNIT_TYPES[0], id: 'bazooka', kind: 'weapons', class: 'A', attack: 12 };
    const sketch = { unitTypes: [...UNIT_TYPES, bazooka], markers: 'mines E3' };
    const shot = (by: string) =>
      battle('allied.fire', `${by} C3, panzer D3`, sketch).after(`fire ${by} at panzer; roll 1`);
    const mined = battle('german.movement', 'panzer D3', sketch).after('move panzer E3; until allied.fire; roll 1');
    expect([shot('bazooka'), mined, shot('tank')].map((it) => earned(it))).toEqual([
      'bazooka 4',
      'mine 2',
      'casualty 1',
    ]);
  });

  it('are 2 for a prisoner, and 1 for each situation report or radio trouble', () => {
    const told = (event: string) => {
      const contacts = { headquarters: [{ side: 'allied', from: 1, to: 1, table: 't' }], tables: [table('t', event)] };
      return earned(mission('allied.fire', 'rifle C3, grenadier D3', contacts).after('roll 1'));
    };
    expect(['surrender', 'sitrep', 'comm-trouble', 'rally'].map(told)).toEqual([
      'prisoner 2',
      'report 1',
      'report 1',
      '',
    ]);
  });
});
