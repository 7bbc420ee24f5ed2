import { parseScenario, type Scenario } from '../../src/index.ts';
import type { Choices } from '../../src/scenario/with-modules.ts';
import { battery, table } from './modules.ts';
import { documentOf, type Sketch } from './sketch.ts';

/** Every kind of unit and obstacle at close quarters, so that a few random games call for every order. */
export function melee(sketch: Sketch = {}): Scenario {
  return parseScenario(
    documentOf({
      name: 'Melee',
      turns: 4,
      coast: true,
      reserves: false,
      ground: 'bluff C1 C2 C3, level1 C1 C2 C3 D1 D2, stream D6 E6, woods E3 F8, town E4 F4, marsh C9',
      roads: 'B5 C5 D4 E4 F4 G4 H4',
      markers: 'block B3, block C7, mines B6, mines C4, mines D8, trench C6, fort D3 10, wreck B4, wreck B4',
      units: `bobbin B2, avre B7, bridger B5, sapper1 B3, crab C4, mortar B8, bren B8, tank1 C8, rifle1 C8,
        dd turn 1, rifle2 turn 1, sapper2 turn 1, lorry turn 1, gun in lorry, tank2 turn 2, rifle3 turn 2,
        sexton turn 2, pak D3, mg D3, grenadier1 D7, grenadier2 E4, pioneer D9, werfer F4, opel1 F4, flak F8,
        panzer turn 2 via H4, opel2 turn 2 via H4, grenadier3 in opel2`,
      setup: { german: ['D3', 'D4', 'D7', 'D9', 'E4', 'E8'] },
      objectives: [
        { hex: 'B5', points: 1 },
        { hex: 'E4', points: 3 },
      ],
      victory: { perLoss: 0.5 },
      ...sketch,
    }),
  );
}

/** What a scenario written for these choices would bring: hedges and wire, batteries, and a short night. */
export function trappingsOf({ bocage, bag, recon }: Choices): Sketch {
  const batteries = [battery('mortars', 1), battery('artillery', 1), battery('mortars', 1, 'german')];
  return {
    ...(bocage && {
      hedges: 'B3-C3 B3-C4 C8-D7 C8-D8 C6-D5 C6-D6 C5-D5 D4-D5 D5-D6 D5-E5 D6-D7 D7-E7 D7-E8 D9-E9 D9-D10 E5-F5',
      wire: 'C5-D4 C7-D6 C9-D9 D5-E6',
    }),
    modules: {
      ...(bocage && { bocage: { crossing: bocage, positions: ['D7', 'E4'] } }),
      ...(bag && { bag: { batteries } }),
      ...(recon && { fog: {}, recon: { minutes: 120 } }),
    },
  };
}

/** A melee with no sea, written for these choices. */
export function inlandMelee(choices: Choices): Scenario {
  const patrols = choices.recon ? 'patrol1 via C5 C7, patrol2 via C5 C7,' : '';
  return melee({
    name: 'Inland melee',
    coast: false,
    options: { navalPoints: 0 },
    ground: 'level1 C1 C2 D1 D2, stream E6, woods E3 F8, town E4 F4, marsh C9',
    markers: 'block C7, mines C4, mines D8, fort D3 10',
    units: `${patrols} sapper1 C6, sapper2 C8, captain B6, guards B7, sniper B4, vickers B5, mortar B8, bren B8, tank1 C8,
      rifle1 B3, lorry via A5, gun in lorry, pak D3, mg D3, pioneer1 D6, pioneer2 D7, grenadier1 E4, major E5,
      werfer F4, opel F4, panzer turn 2 via H4`,
    ...trappingsOf(choices),
  });
}

/** A few units under every module, with two engineers wired in side by side, so that even rare orders soon come up. */
export function skirmish(): Scenario {
  const pen = (hex: string, around: string): string => around.replace(/\w+/g, (next) => `${hex}-${next}`);
  return parseScenario(
    documentOf({
      name: 'Skirmish',
      turns: 3,
      reserves: false,
      options: { navalPoints: 0 },
      units: 'patrol via D2 D3 E3 C3, sapper F4, rifle D3, captain D2 dispersed, pioneer F5, mg D5, grenadier E5',
      hedges: 'C3-C4 D3-D4 E3-E4 D4-D5 D5-E5 F4-F5',
      wire: `${pen('F4', 'E4 E5 F3 F5 G4 G5')} ${pen('F5', 'E5 E6 F6 G5 G6')}`,
      modules: { ...(trappingsOf({ bag: true, recon: true }).modules as object), bocage: { crossing: 'tested' } },
    }),
  );
}

/** A short mission whose engineers start between wire and mines, and whose tables bring every kind of package. */
export function mission(): Scenario {
  return parseScenario(
    documentOf({
      name: 'Mission',
      turns: 3,
      reserves: false,
      options: { navalPoints: 0 },
      units: 'sapper1 C3, sapper2 C4, captain C3, vickers C4, rifle C6',
      wire: 'C3-D3 C4-D3 B3-C3 B3-C4',
      markers: 'mines D2, mines D4, mines B4, mines C2',
      modules: {
        bocage: {},
        contacts: {
          markers: [{ grade: 'A', table: 'contact', hexes: ['D6', 'E3'] }],
          timetable: [{ turns: [2], grade: 'B', table: 'contact', hexes: ['E5'] }],
          tables: [table('contact', 'nest shells mines fall-back')],
          packages: [
            { id: 'nest', name: 'Nest', units: ['mg'], foxholes: true },
            { id: 'shells', name: 'Shells', shells: 8 },
            { id: 'mines', name: 'Mines', mines: true },
          ],
          mix: { mg: 2 },
          support: [{ id: 'guns', name: 'Guns', arm: 'artillery', attack: 16, missions: 2, needs: 3 }],
          ammunition: { vickers: 1 },
          bangalores: 4,
        },
      },
    }),
  );
}

/** A quick battle among woods and fuel, with each side a step from the other's back edge. */
export function brawl(): Scenario {
  const reinforcements = { allied: ['rifle', 'medic'], german: ['grenadier', 'mg'] };
  return parseScenario(
    documentOf({
      name: 'Brawl',
      turns: 3,
      reserves: false,
      options: { navalPoints: 0 },
      ground: 'woods G3 G5 F3 F4 B3 B5 C4 C5',
      units: 'rifle G3, vickers G5, medic G3, grenadier B3, mg B5',
      modules: { quick: { game: 'crossroads', centre: ['D4'], fuel: ['G4', 'B4'], reinforcements } },
    }),
  );
}
