name: Hill 629
summary: Cross the valley and take the hill above Büllingen, from a rearguard that may not stay.
minutes: 35
turns: 10
sides: { allied: American }
map: ../../maps/bulge/hill-629.yaml
unitTypes: [../../units/bulge.csv]
options: { navalPoints: 0 }
modules:
  contacts:
    heading: south
    tables:
      - tables/hill-629.yaml
      - tables/battalion-early.yaml
      - tables/battalion-advancing.yaml
      - tables/enemy-yielding.yaml
      - tables/last-turns.yaml
      - tables/direction.yaml
    direction: direction
    markers:
      - { grade: C, table: meadows, hexes: [C2, C4, C6, C8, C10] }
      - { grade: B, table: stream, hexes: [E2, E4, E6, E8, E10] }
      - { grade: A, table: slope, hexes: [G2, G4, G6, G7, G9, G11] }
      - { grade: B, table: crest, hexes: [I3, I5, I7, I9, I11] }
    # biome-ignore format: a line for each row of the map
    zone: [
      F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11, F12,
      G1, G2, G3, G4, G5, G6, G7, G8, G9, G10, G11, G12,
      H1, H2, H3, H4, H5, H6, H7, H8, H9, H10, H11, H12,
      I1, I2, I3, I4, I5, I6, I7, I8, I9, I10, I11, I12,
      J1, J2, J3, J4, J5, J6, J7, J8, J9, J10, J11, J12,
      K1, K2, K3, K4, K5, K6, K7, K8, K9, K10, K11, K12,
      ]
    headquarters:
      - { side: allied, from: 2, to: 4, table: battalion-early }
      - { side: allied, from: 5, to: 7, table: battalion-middle }
      - { side: allied, from: 8, to: 10, table: battalion-late }
      - { side: german, from: 2, to: 4, table: enemy-early }
      - { side: german, from: 5, to: 7, table: enemy-middle }
      - { side: german, from: 8, to: 10, table: enemy-late }
    mix: { vg-squad: 8, vg-assault: 4, lmg: 4, sniper: 2, spotter: 2, us-sherman: 2 }
    packages:
      - { id: sniper, name: Sniper, units: [sniper], range: 6 }
      - { id: spotter, name: Mortar spotter, units: [spotter], shells: 12, range: 6 }
      - { id: mg-nest, name: Machine-gun nest, units: [lmg], foxholes: true }
      - { id: outpost, name: Outpost, units: [vg-squad], foxholes: true }
      - { id: strongpoint, name: Strongpoint, units: [vg-squad, vg-squad, lmg], foxholes: true, at: [I6, J9] }
      - { id: counterattack, name: Counterattack, units: [vg-assault, vg-assault] }
      - { id: armour, name: Two Shermans, units: [us-sherman, us-sherman], at: [A6, A7] }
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
    ammunition: { us-lmg: 5, us-bazooka: 6, us-mortars: 5, us-sherman: 5, lmg: 4, spotter: 2 }

briefing:
  allied: |-
    30 December 1944. The German tanks are said to have gone, and the regiment is going forward again. Hill 629 overlooks Büllingen and every road into it. Take both the summit and the east spur within ten turns. The attack position on the slope makes the win decisive.

    Nobody knows how much of a rearguard is left. The meadows should be lightly held, and the slope beyond the stream strongly. Each lettered marker that you step next to is rolled for, so a narrow front wakes fewer of them.

    You have no attachments, but plenty of guns. Fire uphill is halved, except from the next hex, and shells are not: find the enemy, shell him, and then go in. The 155s and a time on target also strike the hexes round their aim.

    This is a game design based on the fighting, not a survey.
  german: |-
    30 December 1944. You are the rearguard above Büllingen. Keep either the summit or the east spur for ten turns.

    Your men appear from the tables as the enemy finds them. Those in the woods cannot be shelled until they fire or he comes next to them, so choose your moment.

    This is a game design based on the fighting, not a survey.

formations:
  - { id: hq, name: Headquarters, colour: "#e3dcc6" }
  - { id: platoon-1, name: 1st Platoon, colour: "#c2453a" }
  - { id: platoon-2, name: 2nd Platoon, colour: "#3f6fa8" }
  - { id: platoon-3, name: 3rd Platoon, colour: "#3f7d4e" }
  - { id: weapons, name: Weapons platoon, colour: "#d9b13b" }

units:
  - { id: captain, type: us-captain, name: Captain, formation: hq, hex: A6 }
  - { id: squad-1-1, type: us-squad, name: 1/1 Squad, formation: platoon-1, hex: A2 }
  - { id: squad-1-2, type: us-squad, name: 2/1 Squad, formation: platoon-1, hex: A3 }
  - { id: squad-1-3, type: us-squad, name: 3/1 Squad, formation: platoon-1, hex: A3 }
  - { id: squad-2-1, type: us-squad, name: 1/2 Squad, formation: platoon-2, hex: A5 }
  - { id: squad-2-2, type: us-squad, name: 2/2 Squad, formation: platoon-2, hex: A6 }
  - { id: squad-2-3, type: us-squad, name: 3/2 Squad, formation: platoon-2, hex: A7 }
  - { id: squad-3-1, type: us-squad, name: 1/3 Squad, formation: platoon-3, hex: A9 }
  - { id: squad-3-2, type: us-squad, name: 2/3 Squad, formation: platoon-3, hex: A10 }
  - { id: squad-3-3, type: us-squad, name: 3/3 Squad, formation: platoon-3, hex: A10 }
  - { id: lmg-1, type: us-lmg, name: LMG 1, formation: weapons, hex: A5 }
  - { id: lmg-2, type: us-lmg, name: LMG 2, formation: weapons, hex: A7 }
  - { id: bazooka-1, type: us-bazooka, name: Bazooka 1, formation: weapons, hex: A3 }
  - { id: bazooka-2, type: us-bazooka, name: Bazooka 2, formation: weapons, hex: A6 }
  - { id: bazooka-3, type: us-bazooka, name: Bazooka 3, formation: weapons, hex: A10 }
  - { id: mortars, type: us-mortars, name: Mortars, formation: weapons, hex: A7 }

objectives:
  - { hex: I6, points: 5, name: The summit }
  - { hex: J9, points: 4, name: The east spur }
  - { hex: G7, points: 3, name: The attack position }

victory:
  thresholds:
    allied: { marginal: 9, tactical: 9, decisive: 12 }
    german: { marginal: 8, tactical: 4, decisive: 0 }
