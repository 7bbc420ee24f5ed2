name: Heartbreak Crossroads
summary: Through the forest to the wire of the Westwall. Nobody knows what is behind it.
minutes: 40
turns: 10
sides: { allied: American }
map: ../../maps/bulge/heartbreak-crossroads.yaml
unitTypes: [../../units/bulge.csv]
options: { navalPoints: 0 }
modules:
  bocage: {}
  contacts:
    tables: [tables/heartbreak-crossroads.yaml]
    direction: direction
    markers:
      - { grade: A, table: forest, hexes: [C3, C10] }
      - { grade: A, table: wire, hexes: [F2, F5, F8, F11] }
    zone: [H1, H2, H3, H4, H5, H6, H7, H8, H9, H10, H11, H12, I3, I4, I5, I6, I7, I8, I9, I10]
    headquarters:
      - { side: allied, from: 2, to: 10, table: battalion }
      - { side: german, from: 2, to: 10, table: enemy }
    mix: { vg-squad: 5, lmg: 3, hmg: 2, sniper: 2, spotter: 2 }
    packages:
      - { id: sniper, name: Sniper, units: [sniper], foxholes: true, range: 6 }
      - { id: spotter, name: Mortar spotter, units: [spotter], fort: 8, shells: 12, range: 6 }
      - { id: mg-bunker, name: Machine-gun bunker, units: [lmg], fort: 8 }
      - { id: strongpoint, name: Strongpoint, units: [vg-squad, vg-squad], foxholes: true }
      - { id: pillbox, name: Pillbox, units: [hmg], fort: 12 }
    support:
      - { id: artillery, name: 105 mm howitzers, arm: artillery, attack: 32, missions: 4, needs: 4, handOff: cannon }
      - { id: cannon, name: Cannon company, arm: artillery, attack: 24, missions: 2, needs: 4 }
      - { id: mortars, name: 81 mm mortars, arm: mortars, attack: 16, missions: 4, needs: 3 }
      - { id: mortar-smoke, name: Mortar smoke, arm: mortars, shell: smoke, attack: 8, missions: 1, needs: 3 }
      - { id: illumination, name: Illumination, arm: mortars, shell: flare, missions: 3, needs: 3 }
      - { id: smoke, name: Smoke grenades, arm: company, shell: smoke, missions: 6, reach: 1 }
    ammunition: { us-lmg: 5, us-bazooka: 3, us-mortars: 5, lmg: 6, spotter: 2 }
    visibility: [{ turn: 8, light: twilight }, { turn: 9, light: night }]
    bangalores: 4

briefing:
  allied: Take the crossroads at Wahlerscheid and the customs house beside it.

formations:
  - { id: hq, name: Headquarters, colour: "#e3dcc6" }
  - { id: platoon-1, name: 1st Platoon, colour: "#c2453a" }
  - { id: platoon-2, name: 2nd Platoon, colour: "#3f6fa8" }
  - { id: platoon-3, name: 3rd Platoon, colour: "#3f7d4e" }
  - { id: weapons, name: Weapons platoon, colour: "#d9b13b" }
  - { id: attached, name: Attached, colour: "#7d5ba6" }

units:
  - { id: captain, type: us-captain, name: Captain, formation: hq, hex: A7 }
  - { id: squad-1-1, type: us-squad, name: 1/1 Squad, formation: platoon-1, hex: A2 }
  - { id: squad-1-2, type: us-squad, name: 2/1 Squad, formation: platoon-1, hex: A3 }
  - { id: squad-1-3, type: us-squad, name: 3/1 Squad, formation: platoon-1, hex: A4 }
  - { id: squad-2-1, type: us-squad, name: 1/2 Squad, formation: platoon-2, hex: A5 }
  - { id: squad-2-2, type: us-squad, name: 2/2 Squad, formation: platoon-2, hex: A6 }
  - { id: squad-2-3, type: us-squad, name: 3/2 Squad, formation: platoon-2, hex: A8 }
  - { id: squad-3-1, type: us-squad, name: 1/3 Squad, formation: platoon-3, hex: A9 }
  - { id: squad-3-2, type: us-squad, name: 2/3 Squad, formation: platoon-3, hex: A10 }
  - { id: squad-3-3, type: us-squad, name: 3/3 Squad, formation: platoon-3, hex: A11 }
  - { id: lmg-1, type: us-lmg, name: LMG 1, formation: weapons, hex: A4 }
  - { id: lmg-2, type: us-lmg, name: LMG 2, formation: weapons, hex: A9 }
  - { id: bazooka-1, type: us-bazooka, name: Bazooka 1, formation: weapons, hex: A3 }
  - { id: bazooka-2, type: us-bazooka, name: Bazooka 2, formation: weapons, hex: A6 }
  - { id: bazooka-3, type: us-bazooka, name: Bazooka 3, formation: weapons, hex: A10 }
  - { id: mortars, type: us-mortars, name: Mortars, formation: weapons, hex: A8 }
  - { id: engineers, type: us-engineers, name: Engineers, formation: attached, hex: A7 }

markers:
  - { kind: mines, hex: F3 }
  - { kind: mines, hex: F6 }
  - { kind: mines, hex: F9 }

objectives:
  - { hex: I7, points: 5, name: The crossroads }
  - { hex: I4, points: 4, name: The customs house }

victory:
  thresholds:
    allied: { marginal: 9, tactical: 9, decisive: 9 }
    german: { marginal: 5, tactical: 4, decisive: 0 }
