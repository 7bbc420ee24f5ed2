name: Schöneseiffen
summary: Out of the forest and over a bare plateau, with two tanks, to a village held in strength.
minutes: 45
turns: 10
sides: { allied: American }
map: ../../maps/bulge/schoeneseiffen.yaml
unitTypes: [../../units/bulge.csv]
options: { navalPoints: 0 }
modules:
  contacts:
    heading: east
    tables:
      - tables/schoeneseiffen.yaml
      - tables/battalion-early.yaml
      - tables/enemy-yielding.yaml
      - tables/last-turns.yaml
      - tables/direction.yaml
    direction: direction
    markers:
      - { grade: B, table: forest, hexes: [B4, D4, E5, G5, I4] }
      - { grade: A, table: plateau, hexes: [B7, D7, E7, G7, I7] }
      - { grade: A, table: gardens, hexes: [B9, D9, E10, F8, G10, I9] }
      - { grade: B, table: village, hexes: [C12, E11, G12, I12] }
    # biome-ignore format: a line for each row of the map
    zone: [
      A7, A8, A9, A10, A11, A12, A13,
      B7, B8, B9, B10, B11, B12, B13,
      C7, C8, C9, C10, C11, C12, C13,
      D7, D8, D9, D10, D11, D12, D13,
      E7, E8, E9, E10, E11, E12, E13,
      F7, F8, F9, F10, F11, F12, F13,
      G7, G8, G9, G10, G11, G12, G13,
      H7, H8, H9, H10, H11, H12, H13,
      I7, I8, I9, I10, I11, I12, I13,
      J7, J8, J9, J10, J11, J12, J13,
      ]
    headquarters:
      - { side: allied, from: 2, to: 4, table: battalion-early }
      - { side: allied, from: 5, to: 7, table: battalion-middle }
      - { side: allied, from: 8, to: 10, table: battalion-late }
      - { side: german, from: 2, to: 4, table: enemy-early }
      - { side: german, from: 5, to: 7, table: enemy-middle }
      - { side: german, from: 8, to: 10, table: enemy-late }
    mix:
      { vg-squad: 5, pzg-squad: 6, pzg-assault: 4, lmg: 4, sniper: 2, spotter: 2, flak-38: 2, stug: 2, us-sherman: 4 }
    packages:
      - { id: sniper, name: Sniper, units: [sniper], range: 6 }
      - { id: spotter, name: Mortar spotter, units: [spotter], shells: 12, range: 6 }
      - { id: mines, name: Mines, mines: true }
      - { id: booby-trap, name: Booby trap, mines: true }
      - { id: incoming, name: Incoming shells, shells: 12 }
      - { id: mg-bunker, name: Machine-gun bunker, units: [lmg], fort: 10 }
      - { id: outpost, name: Outpost, units: [vg-squad], foxholes: true }
      - { id: strongpoint, name: Strongpoint, units: [pzg-squad, pzg-squad, lmg], foxholes: true, at: [E12, H11] }
      - { id: flak, name: Flak gun, units: [flak-38, vg-squad], foxholes: true, range: 5 }
      - { id: ambush, name: Assault gun in ambush, units: [stug, pzg-squad], range: 5 }
      - { id: counterattack, name: Counterattack, units: [pzg-assault, pzg-assault] }
      - { id: armour, name: Two more Shermans, units: [us-sherman, us-sherman], at: [E2, F1] }
    priorities:
      - { do: fire-at-armour }
      - { do: fire-at-weapons }
      - { do: fire-at-nearest }
      - { do: hold }
    support:
      - { id: artillery, name: 105 mm howitzers, arm: artillery, attack: 20, missions: 4, needs: 3, handOff: cannon }
      - {
          id: mediums,
          name: 155 mm battalion,
          arm: artillery,
          attack: 28,
          splash: true,
          missions: 2,
          needs: 3,
          handOff: cannon,
        }
      - { id: time-on-target, name: Time on target, arm: artillery, attack: 36, splash: true, missions: 2, needs: 4 }
      - { id: cannon, name: Cannon company, arm: artillery, attack: 16, missions: 2, needs: 4 }
      - { id: battalion-mortars, name: 81 mm mortars, arm: mortars, attack: 12, missions: 4, needs: 4 }
      - { id: phosphorus, name: White phosphorus, arm: mortars, shell: smoke, attack: 8, missions: 2, needs: 4 }
      - { id: smoke, name: Smoke grenades, arm: company, shell: smoke, missions: 6, reach: 1 }
    ammunition:
      { us-lmg: 5, us-hmg: 6, us-bazooka: 6, us-mortars: 5, us-sherman: 6, lmg: 4, spotter: 2, flak-38: 5, stug: 5 }

briefing:
  allied: |-
    2 January 1945. The company is through the Westwall at last, and stands at the far edge of the forest. Across the open snow is Schöneseiffen, where grenadiers of two divisions mean to stay. Take both the church and the south farms within ten turns. The attack position before them makes the win decisive.

    Expect bunkers, flak guns and assault guns. An assault gun never moves, and shoots first at tanks, then at your captain and weapons teams. There are mines in the fields and booby traps in the houses: get off them at once.

    Two Shermans and two heavy machine guns go with you. Houses halve rifle fire and shells, but not a tank's gun, so keep the tanks alive for the village. Smoke will get the platoons over the plateau.

    This is a game design based on the fighting, not a survey.
  german: |-
    2 January 1945. The Americans must cross the open plateau to reach Schöneseiffen. Keep either the church or the south farms for ten turns.

    Your men appear from the tables as the enemy finds them. Assault guns stay where they are, and follow their table of priorities.

    This is a game design based on the fighting, not a survey.

formations:
  - { id: hq, name: Headquarters, colour: "#e3dcc6" }
  - { id: platoon-1, name: 1st Platoon, colour: "#c2453a" }
  - { id: platoon-2, name: 2nd Platoon, colour: "#3f6fa8" }
  - { id: platoon-3, name: 3rd Platoon, colour: "#3f7d4e" }
  - { id: weapons, name: Weapons platoon, colour: "#d9b13b" }
  - { id: attached, name: Attached, colour: "#7d5ba6" }

units:
  - { id: captain, type: us-captain, name: Captain, formation: hq, hex: E1 }
  - { id: squad-1-1, type: us-squad, name: 1/1 Squad, formation: platoon-1, hex: B1 }
  - { id: squad-1-2, type: us-squad, name: 2/1 Squad, formation: platoon-1, hex: C1 }
  - { id: squad-1-3, type: us-squad, name: 3/1 Squad, formation: platoon-1, hex: C2 }
  - { id: squad-2-1, type: us-squad, name: 1/2 Squad, formation: platoon-2, hex: D1 }
  - { id: squad-2-2, type: us-squad, name: 2/2 Squad, formation: platoon-2, hex: D2 }
  - { id: squad-2-3, type: us-squad, name: 3/2 Squad, formation: platoon-2, hex: F2 }
  - { id: squad-3-1, type: us-squad, name: 1/3 Squad, formation: platoon-3, hex: G1 }
  - { id: squad-3-2, type: us-squad, name: 2/3 Squad, formation: platoon-3, hex: G2 }
  - { id: squad-3-3, type: us-squad, name: 3/3 Squad, formation: platoon-3, hex: H1 }
  - { id: lmg-1, type: us-lmg, name: LMG 1, formation: weapons, hex: C2 }
  - { id: lmg-2, type: us-lmg, name: LMG 2, formation: weapons, hex: G2 }
  - { id: bazooka-1, type: us-bazooka, name: Bazooka 1, formation: weapons, hex: C1 }
  - { id: bazooka-2, type: us-bazooka, name: Bazooka 2, formation: weapons, hex: D2 }
  - { id: bazooka-3, type: us-bazooka, name: Bazooka 3, formation: weapons, hex: H1 }
  - { id: mortars, type: us-mortars, name: Mortars, formation: weapons, hex: E1 }
  - { id: hmg-1, type: us-hmg, name: HMG 1, formation: attached, hex: D1 }
  - { id: hmg-2, type: us-hmg, name: HMG 2, formation: attached, hex: F2 }
  - { id: sherman-1, type: us-sherman, name: Sherman A, formation: attached, hex: E2 }
  - { id: sherman-2, type: us-sherman, name: Sherman B, formation: attached, hex: F1 }

objectives:
  - { hex: E12, points: 5, name: The church }
  - { hex: H11, points: 4, name: The south farms }
  - { hex: F9, points: 3, name: The attack position }

victory:
  thresholds:
    allied: { marginal: 9, tactical: 9, decisive: 12 }
    german: { marginal: 8, tactical: 4, decisive: 0 }
