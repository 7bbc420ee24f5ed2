name: The Road to Schleiden
summary: A long advance by a mined farm road, from Scheuren to Bronsfeld and Schleiden.
minutes: 50
turns: 10
sides: { allied: American }
map: ../../maps/bulge/road-to-schleiden.yaml
unitTypes: [../../units/bulge.csv]
options: { navalPoints: 0 }
modules:
  contacts:
    heading: east
    tables:
      - tables/road-to-schleiden.yaml
      - tables/battalion-early.yaml
      - tables/battalion-advancing.yaml
      - tables/last-turns.yaml
      - tables/direction.yaml
    direction: direction
    markers:
      - { grade: C, table: contact-c, hexes: [B4, E5, H4] }
      - { grade: B, table: contact-b, hexes: [B6, D6, F6, H6] }
      - { grade: A, table: contact-a, hexes: [B8, D8, F8, H8] }
      - { grade: B, table: contact-b, hexes: [B10, D10, F10, H10] }
      - { grade: A, table: contact-a, hexes: [B12, C13, E12, F13, H12] }
    # biome-ignore format: a line for each row of the map
    zone: [
      A7, A8, A9, A10, A11, A12, A13, A14, A15,
      B7, B8, B9, B10, B11, B12, B13, B14, B15,
      C7, C8, C9, C10, C11, C12, C13, C14, C15,
      D7, D8, D9, D10, D11, D12, D13, D14, D15,
      E7, E8, E9, E10, E11, E12, E13, E14, E15,
      F7, F8, F9, F10, F11, F12, F13, F14, F15,
      G7, G8, G9, G10, G11, G12, G13, G14, G15,
      H7, H8, H9, H10, H11, H12, H13, H14, H15,
      I7, I8, I9, I10, I11, I12, I13, I14, I15,
      ]
    headquarters:
      - { side: allied, from: 2, to: 4, table: battalion-early }
      - { side: allied, from: 5, to: 7, table: battalion-middle }
      - { side: allied, from: 8, to: 10, table: battalion-late }
      - { side: german, from: 2, to: 4, table: enemy-early }
      - { side: german, from: 5, to: 7, table: enemy-middle }
      - { side: german, from: 8, to: 10, table: enemy-late }
    mix:
      { vg-squad: 6, pzg-squad: 4, pzg-assault: 4, lmg: 4, hmg: 2, panzerschreck: 2, sniper: 2, spotter: 2, us-m10: 2 }
    packages:
      - { id: sniper, name: Sniper, units: [sniper], range: 6 }
      - { id: spotter, name: Mortar spotter, units: [spotter], shells: 12, range: 6 }
      - { id: mines, name: Mines, mines: true }
      - { id: mg-nest, name: Machine-gun nest, units: [lmg], foxholes: true }
      - { id: outpost, name: Outpost, units: [vg-squad], foxholes: true }
      - { id: mg-bunker, name: Machine-gun bunker, units: [hmg], fort: 10 }
      - { id: strongpoint, name: Strongpoint, units: [vg-squad, vg-squad, lmg], foxholes: true, at: [C15, G14] }
      - { id: ambush, name: Anti-tank ambush, units: [pzg-squad, panzerschreck], range: 2 }
      - { id: counterattack, name: Counterattack, units: [pzg-assault, pzg-assault] }
      - { id: armour, name: Two tank destroyers, units: [us-m10, us-m10], at: [D1, D2] }
    support:
      - { id: artillery, name: 105 mm howitzers, arm: artillery, attack: 20, missions: 4, needs: 3, handOff: cannon }
      - {
          id: mediums,
          name: 155 mm battalion,
          arm: artillery,
          attack: 28,
          splash: true,
          missions: 3,
          needs: 3,
          handOff: cannon,
        }
      - { id: time-on-target, name: Time on target, arm: artillery, attack: 36, splash: true, missions: 3, needs: 4 }
      - { id: cannon, name: Cannon company, arm: artillery, attack: 16, missions: 2, needs: 4 }
      - { id: battalion-mortars, name: 81 mm mortars, arm: mortars, attack: 12, missions: 4, needs: 4 }
      - { id: phosphorus, name: White phosphorus, arm: mortars, shell: smoke, attack: 8, missions: 2, needs: 4 }
      - { id: smoke, name: Smoke grenades, arm: company, shell: smoke, missions: 6, reach: 1 }
    ammunition:
      us-lmg: 5
      us-hmg: 6
      us-bazooka: 6
      us-mortars: 5
      us-sherman: 6
      us-m10: 5
      lmg: 4
      hmg: 6
      panzerschreck: 2
      spotter: 1

briefing:
  allied: |-
    5 January 1945. The highway to Schleiden is covered by guns, so the regiment is going by the farm road under the ridge. What is left of three German divisions lies along it. Take both Schleiden and Bronsfeld within ten turns. The attack position at the fork makes the win decisive.

    This is the longest advance of the winter, through five belts of contacts. The road is the only quick way, and you cannot stop to fight everything that fires. Leave what you can to the guns.

    Mines are likeliest near Scheuren. Engineers find them unharmed, along with anybody in the same hex, and can mark a path through them from the next. Keep riflemen ahead of the two Shermans, for there are Panzerschrecks in the woods.

    This is a game design based on the fighting, not a survey.
  german: |-
    5 January 1945. The Americans are coming down the farm road from Scheuren. Keep either Schleiden or Bronsfeld for ten turns.

    Your men appear from the tables as the enemy finds them. Every turn that he spends on an outpost is one that he will lack at the end.

    This is a game design based on the fighting, not a survey.

formations:
  - { id: hq, name: Headquarters, colour: "#e3dcc6" }
  - { id: platoon-1, name: 1st Platoon, colour: "#c2453a" }
  - { id: platoon-2, name: 2nd Platoon, colour: "#3f6fa8" }
  - { id: platoon-3, name: 3rd Platoon, colour: "#3f7d4e" }
  - { id: weapons, name: Weapons platoon, colour: "#d9b13b" }
  - { id: attached, name: Attached, colour: "#7d5ba6" }

units:
  - { id: captain, type: us-captain, name: Captain, formation: hq, hex: D1 }
  - { id: squad-1-1, type: us-squad, name: 1/1 Squad, formation: platoon-1, hex: B2 }
  - { id: squad-1-2, type: us-squad, name: 2/1 Squad, formation: platoon-1, hex: C2 }
  - { id: squad-1-3, type: us-squad, name: 3/1 Squad, formation: platoon-1, hex: C2 }
  - { id: squad-2-1, type: us-squad, name: 1/2 Squad, formation: platoon-2, hex: D2 }
  - { id: squad-2-2, type: us-squad, name: 2/2 Squad, formation: platoon-2, hex: E2 }
  - { id: squad-2-3, type: us-squad, name: 3/2 Squad, formation: platoon-2, hex: E2 }
  - { id: squad-3-1, type: us-squad, name: 1/3 Squad, formation: platoon-3, hex: F1 }
  - { id: squad-3-2, type: us-squad, name: 2/3 Squad, formation: platoon-3, hex: F2 }
  - { id: squad-3-3, type: us-squad, name: 3/3 Squad, formation: platoon-3, hex: F2 }
  - { id: lmg-1, type: us-lmg, name: LMG 1, formation: weapons, hex: C2 }
  - { id: lmg-2, type: us-lmg, name: LMG 2, formation: weapons, hex: F2 }
  - { id: bazooka-1, type: us-bazooka, name: Bazooka 1, formation: weapons, hex: B2 }
  - { id: bazooka-2, type: us-bazooka, name: Bazooka 2, formation: weapons, hex: E2 }
  - { id: bazooka-3, type: us-bazooka, name: Bazooka 3, formation: weapons, hex: F1 }
  - { id: mortars, type: us-mortars, name: Mortars, formation: weapons, hex: C1 }
  - { id: engineers, type: us-engineers, name: Engineers, formation: attached, hex: D2 }
  - { id: hmg-1, type: us-hmg, name: HMG 1, formation: attached, hex: C1 }
  - { id: hmg-2, type: us-hmg, name: HMG 2, formation: attached, hex: E1 }
  - { id: sherman-1, type: us-sherman, name: Sherman A, formation: attached, hex: D2 }
  - { id: sherman-2, type: us-sherman, name: Sherman B, formation: attached, hex: D1 }

objectives:
  - { hex: C15, points: 5, name: Schleiden }
  - { hex: G14, points: 4, name: Bronsfeld }
  - { hex: E13, points: 3, name: The attack position }

victory:
  thresholds:
    allied: { marginal: 9, tactical: 9, decisive: 12 }
    german: { marginal: 8, tactical: 4, decisive: 0 }
