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
    heading: north
    tables:
      - tables/heartbreak-crossroads.yaml
      - tables/direction.yaml
    direction: direction
    markers:
      - { grade: A, table: forest, hexes: [I2, I4, I6, I8, I10, I12] }
      - { grade: A, table: wire, hexes: [F2, F4, F6, F7, F9, F11] }
      - { grade: B, table: bunkers, hexes: [D3, D5, D7, D9, D11] }
    # biome-ignore format: a line for each row of the map
    zone: [
      A1, A2, A3, A4, A5, A6, A7, A8, A9, A10, A11, A12,
      B1, B2, B3, B4, B5, B6, B7, B8, B9, B10, B11, B12,
      C1, C2, C3, C4, C5, C6, C7, C8, C9, C10, C11, C12,
      D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, D11, D12,
      ]
    headquarters:
      - { side: allied, from: 2, to: 4, table: battalion-early }
      - { side: allied, from: 5, to: 7, table: battalion-middle }
      - { side: allied, from: 8, to: 10, table: battalion-late }
      - { side: german, from: 2, to: 4, table: enemy-early }
      - { side: german, from: 5, to: 7, table: enemy-middle }
      - { side: german, from: 8, to: 10, table: enemy-late }
    mix: { vg-squad: 4, vg-assault: 3, lmg: 4, hmg: 3, sniper: 2, spotter: 2 }
    packages:
      - { id: sniper, name: Sniper, units: [sniper], foxholes: true, range: 6 }
      - { id: spotter, name: Mortar spotter, units: [spotter], fort: 8, shells: 12, range: 6 }
      - { id: mg-bunker, name: Machine-gun bunker, units: [lmg], fort: 10, range: 3 }
      - { id: strongpoint, name: Strongpoint, units: [vg-squad, vg-squad], foxholes: true, at: [C7, B9] }
      - { id: pillbox, name: Pillbox, units: [hmg], fort: 16 }
      - { id: counterattack, name: Counterattack, units: [vg-assault] }
      - { id: base-of-fire, name: Base of fire, units: [lmg], range: 3 }
      - { id: rear-spotter, name: Artillery spotter, units: [spotter], shells: 16 }
    # The flares are for the campaign's third attempt, which is made by night.
    support:
      - { id: artillery, name: 105 mm howitzers, arm: artillery, attack: 20, missions: 4, needs: 5, handOff: cannon }
      - { id: cannon, name: Cannon company, arm: artillery, attack: 16, missions: 2, needs: 5 }
      - { id: battalion-mortars, name: 81 mm mortars, arm: mortars, attack: 12, missions: 4, needs: 4 }
      - { id: phosphorus, name: White phosphorus, arm: mortars, shell: smoke, attack: 8, missions: 2, needs: 4 }
      - { id: illumination, name: Illuminating rounds, arm: mortars, shell: flare, missions: 3, needs: 3 }
      - { id: smoke, name: Smoke grenades, arm: company, shell: smoke, missions: 6, reach: 1 }
      - { id: flares, name: Hand flares, arm: company, shell: flare, missions: 6, reach: 3 }
    ammunition: { us-lmg: 5, us-bazooka: 3, us-mortars: 5, lmg: 6, spotter: 2 }
    bangalores: 4

briefing:
  allied: |-
    13 December 1944. The regiment has walked six miles through snow and fir trees to break the Westwall at Wahlerscheid, and your company leads. Take both the crossroads and the customs house within ten turns. The attack position beyond the mines makes the win decisive.

    No patrol has seen the defences. Each lettered marker is a contact: step next to it, and a table says what was waiting. Past the last trees lies a felled strip, with wire along it and mines behind the wire.

    Send a squad up first, to draw the fire. The engineers and the captain have four Bangalore shots: breach the wire in the assault phase, then have the engineers mark a path through the mines. Cover them with smoke. Radios work badly among the trees: until a line is laid, the howitzers will miss most of your calls.

    This is a game design based on the fighting, not a survey.
  german: |-
    13 December 1944. Americans are coming through the forest towards Wahlerscheid. Keep either the crossroads or the customs house for ten turns.

    Your men appear from the tables as the enemy finds them. Stay in the bunkers, and fire on whoever works at the wire.

    This is a game design based on the fighting, not a survey.

formations:
  - { id: hq, name: Headquarters, colour: "#e3dcc6" }
  - { id: platoon-1, name: 1st Platoon, colour: "#c2453a" }
  - { id: platoon-2, name: 2nd Platoon, colour: "#3f6fa8" }
  - { id: platoon-3, name: 3rd Platoon, colour: "#3f7d4e" }
  - { id: weapons, name: Weapons platoon, colour: "#d9b13b" }
  - { id: attached, name: Attached, colour: "#7d5ba6" }

units:
  - { id: captain, type: us-captain, name: Captain, formation: hq, hex: K6 }
  - { id: squad-1-1, type: us-squad, name: 1/1 Squad, formation: platoon-1, hex: K3 }
  - { id: squad-1-2, type: us-squad, name: 2/1 Squad, formation: platoon-1, hex: K4 }
  - { id: squad-1-3, type: us-squad, name: 3/1 Squad, formation: platoon-1, hex: K4 }
  - { id: squad-2-1, type: us-squad, name: 1/2 Squad, formation: platoon-2, hex: K5 }
  - { id: squad-2-2, type: us-squad, name: 2/2 Squad, formation: platoon-2, hex: K6 }
  - { id: squad-2-3, type: us-squad, name: 3/2 Squad, formation: platoon-2, hex: K7 }
  - { id: squad-3-1, type: us-squad, name: 1/3 Squad, formation: platoon-3, hex: K8 }
  - { id: squad-3-2, type: us-squad, name: 2/3 Squad, formation: platoon-3, hex: K9 }
  - { id: squad-3-3, type: us-squad, name: 3/3 Squad, formation: platoon-3, hex: K9 }
  - { id: lmg-1, type: us-lmg, name: LMG 1, formation: weapons, hex: K5 }
  - { id: lmg-2, type: us-lmg, name: LMG 2, formation: weapons, hex: K8 }
  - { id: bazooka-1, type: us-bazooka, name: Bazooka 1, formation: weapons, hex: K4 }
  - { id: bazooka-2, type: us-bazooka, name: Bazooka 2, formation: weapons, hex: K7 }
  - { id: bazooka-3, type: us-bazooka, name: Bazooka 3, formation: weapons, hex: K9 }
  - { id: mortars, type: us-mortars, name: Mortars, formation: weapons, hex: K7 }
  - { id: engineers, type: us-engineers, name: Engineers, formation: attached, hex: K6 }

markers:
  - { kind: mines, hex: F1 }
  - { kind: mines, hex: F2 }
  - { kind: mines, hex: F3 }
  - { kind: mines, hex: F4 }
  - { kind: mines, hex: F5 }
  - { kind: mines, hex: F6 }
  - { kind: mines, hex: F7 }
  - { kind: mines, hex: F8 }
  - { kind: mines, hex: F9 }
  - { kind: mines, hex: F10 }
  - { kind: mines, hex: F11 }
  - { kind: mines, hex: F12 }

objectives:
  - { hex: C7, points: 5, name: The crossroads }
  - { hex: B9, points: 4, name: The customs house }
  - { hex: E7, points: 3, name: The attack position }

victory:
  thresholds:
    allied: { marginal: 9, tactical: 9, decisive: 12 }
    german: { marginal: 8, tactical: 4, decisive: 0 }
