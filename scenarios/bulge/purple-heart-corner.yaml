name: Purple Heart Corner
summary: Dig in at a crossroads in the dark, and hold it until morning against the Panthers.
minutes: 50
turns: 12
sides: { allied: American }
map: ../../maps/bulge/purple-heart-corner.yaml
unitTypes: [../../units/bulge.csv]
options: { stacking: 2, navalPoints: 0 }
modules:
  contacts:
    heading: east
    tables:
      - tables/purple-heart-corner.yaml
      - tables/battalion-early.yaml
      - tables/battalion-holding.yaml
      - tables/direction.yaml
    direction: direction
    timetable:
      - { turns: [1, 9], grade: C, table: contact-c, hexes: [D6, G7] }
      - { turns: [2, 6, 7, 10, 11], grade: A, table: contact-a, hexes: [D6, G7] }
      - { turns: [3, 8], grade: B, table: contact-b, hexes: [B6, I6] }
      - { turns: [2, 3, 6, 9], grade: C, table: contact-c, hexes: [D3, G4] }
      - { turns: [7], grade: B, table: contact-b, hexes: [D3] }
      - { turns: [8], grade: A, table: contact-a, hexes: [E3] }
    # biome-ignore format: a line for each row of the map
    zone: [
      A9, A10, A11, A12, A13,
      B9, B10, B11, B12, B13,
      C9, C10, C11, C12, C13,
      D9, D10, D11, D12, D13,
      E9, E10, E11, E12, E13,
      F9, F10, F11, F12, F13,
      G9, G10, G11, G12, G13,
      H9, H10, H11, H12, H13,
      I9, I10, I11, I12, I13,
      J9, J10, J11, J12, J13,
      ]
    headquarters:
      - { side: allied, from: 2, to: 4, table: battalion-early }
      - { side: allied, from: 5, to: 8, table: battalion-middle }
      - { side: allied, from: 9, to: 12, table: battalion-late }
      - { side: german, from: 2, to: 8, table: enemy-night }
      - { side: german, from: 9, to: 12, table: enemy-morning }
    mix: { panther: 3, jagdpanzer: 2, pzg-squad: 6, pzg-assault: 6, assault-team: 3, us-sherman: 2 }
    packages:
      - { id: incoming, name: Incoming shells, shells: 12 }
      - {
          id: panthers,
          name: Two Panthers with riders,
          units: [panther, panther, pzg-squad, pzg-squad],
          at: [B13, H13, B12, H12],
        }
      - {
          id: tank-destroyers,
          name: Two Jagdpanzers with riders,
          units: [jagdpanzer, jagdpanzer, pzg-squad, pzg-squad],
          at: [H13, B13, H12, B12],
        }
      - {
          id: panther-column,
          name: Three Panthers with riders,
          units: [panther, panther, panther, pzg-squad, pzg-squad, pzg-squad],
          at: [B12, H12, B13, H13],
        }
      - {
          id: assault,
          name: Assault on foot,
          units: [pzg-assault, pzg-assault, pzg-assault],
          at: [B11, C11, D11, F11, G11, H11],
        }
      - { id: base-of-fire, name: Base of fire, units: [pzg-squad] }
      - { id: infiltrators, name: Infiltrators, units: [assault-team] }
      - { id: flanking-move, name: Flanking move, units: [pzg-squad], at: [J11, I11] }
      - { id: shermans, name: Two Shermans, units: [us-sherman, us-sherman], at: [E1, G1] }
    routes:
      - { hexes: [B13, B12, C12, C11, C10, D9, D8, E8, E7, E6, E5, E4, E3, F2, F1], exits: true }
      - { hexes: [H13, H12, H11, G11, G10, F9, F8, F7, E7, E6, E5, E4, E3, F2, F1], exits: true }
    priorities:
      - { do: advance, from: 9 }
      - { do: fire-at-armour }
      - { do: fire-at-weapons }
      - { do: advance }
      - { do: fire-at-nearest }
    # Each battalion has a mission for every turn, which is as many as can be called.
    support:
      - {
          id: artillery,
          name: 105 mm battalion,
          arm: artillery,
          attack: 20,
          splash: true,
          missions: 12,
          needs: 3,
          handOff: cannon,
        }
      - {
          id: mediums,
          name: 155 mm battalion,
          arm: artillery,
          attack: 28,
          splash: true,
          missions: 12,
          needs: 3,
          handOff: cannon,
        }
      - { id: cannon, name: Cannon company, arm: artillery, attack: 16, missions: 4, needs: 4 }
      - { id: battalion-mortars, name: 81 mm mortars, arm: mortars, attack: 12, missions: 4, needs: 4 }
      - { id: phosphorus, name: White phosphorus, arm: mortars, shell: smoke, attack: 8, missions: 2, needs: 4 }
      - { id: illumination, name: Illuminating rounds, arm: mortars, shell: flare, missions: 4, needs: 3 }
      - { id: smoke, name: Smoke grenades, arm: company, shell: smoke, missions: 5, reach: 1 }
      - { id: flares, name: Hand flares, arm: company, shell: flare, missions: 6, reach: 3 }
    ammunition: { us-lmg: 5, us-hmg: 6, us-bazooka: 7, us-mortars: 5, us-sherman: 5, panther: 6, jagdpanzer: 6 }
    visibility:
      - { turn: 1, light: night }
      - { turn: 9, light: twilight, weather: mist }
      - { turn: 10, light: day }
    foxholes: [B6, E6, F6, G7, I6, B3, D3, E3, G4]

briefing:
  allied: |-
    17 December 1944. Wahlerscheid has been given up, for the Germans have broken through behind you. The general himself has stopped the battalion at the Lausdell crossroads, and told it to stay. If it goes, the regiment still on the forest road is cut off. Hold six of the ten positions at the end of turn 12.

    The attacks come by a timetable, whatever you do. Tanks keep to the two forest roads, where you have laid your mines, and from turn 9 they drive for Rocherath. The grenadiers who come with them will go for your foxholes.

    Until dawn on turn 9 you see two hexes. Put up a flare, then call the guns on what it shows. They have shells enough for every turn, but a battalion's fire also strikes the hexes round its target. A bazooka is twice as strong from the next hex. A hex holds only two units, so keep a squad in hand to walk back into any position that is left empty.

    This is a game design based on the fighting, not a survey.
  german: |-
    17 December 1944. One American battalion stands between the forest and Rocherath. Hold five of its ten positions at the end of turn 12.

    Your attacks come by a timetable. Tanks keep to their routes and their table of priorities, so the grenadiers must take the ground. Close quickly: once you are next to the Americans, their massed guns would strike them too.

    This is a game design based on the fighting, not a survey.

formations:
  - { id: hq, name: Headquarters, colour: "#e3dcc6" }
  - { id: platoon-1, name: 1st Platoon, colour: "#c2453a" }
  - { id: platoon-2, name: 2nd Platoon, colour: "#3f6fa8" }
  - { id: platoon-3, name: 3rd Platoon, colour: "#3f7d4e" }
  - { id: weapons, name: Weapons platoon, colour: "#d9b13b" }
  - { id: attached, name: Attached, colour: "#7d5ba6" }

units:
  - { id: captain, type: us-captain, name: Captain, formation: hq, hex: E3 }
  - { id: squad-1-1, type: us-squad, name: 1/1 Squad, formation: platoon-1, hex: B6 }
  - { id: squad-1-2, type: us-squad, name: 2/1 Squad, formation: platoon-1, hex: D6 }
  - { id: squad-1-3, type: us-squad, name: 3/1 Squad, formation: platoon-1, hex: B3 }
  - { id: squad-2-1, type: us-squad, name: 1/2 Squad, formation: platoon-2, hex: E6 }
  - { id: squad-2-2, type: us-squad, name: 2/2 Squad, formation: platoon-2, hex: F6 }
  - { id: squad-2-3, type: us-squad, name: 3/2 Squad, formation: platoon-2, hex: D3 }
  - { id: squad-3-1, type: us-squad, name: 1/3 Squad, formation: platoon-3, hex: G7 }
  - { id: squad-3-2, type: us-squad, name: 2/3 Squad, formation: platoon-3, hex: I6 }
  - { id: squad-3-3, type: us-squad, name: 3/3 Squad, formation: platoon-3, hex: I3 }
  - { id: lmg-1, type: us-lmg, name: LMG 1, formation: weapons, hex: G4 }
  - { id: lmg-2, type: us-lmg, name: LMG 2, formation: weapons, hex: E3 }
  - { id: bazooka-1, type: us-bazooka, name: Bazooka 1, formation: weapons, hex: D6 }
  - { id: bazooka-2, type: us-bazooka, name: Bazooka 2, formation: weapons, hex: E6 }
  - { id: bazooka-3, type: us-bazooka, name: Bazooka 3, formation: weapons, hex: G7 }
  - { id: mortars, type: us-mortars, name: Mortars, formation: weapons, hex: D3 }
  - { id: hmg-1, type: us-hmg, name: HMG 1, formation: attached, hex: B6 }
  - { id: hmg-2, type: us-hmg, name: HMG 2, formation: attached, hex: C6 }
  - { id: hmg-3, type: us-hmg, name: HMG 3, formation: attached, hex: H6 }
  - { id: hmg-4, type: us-hmg, name: HMG 4, formation: attached, hex: I6 }

markers:
  - { kind: mines, hex: E8 }
  - { kind: mines, hex: F8 }
  - { kind: fort, hex: C6, defence: 12, name: North bunker }
  - { kind: fort, hex: H6, defence: 12, name: South bunker }

objectives:
  - { hex: B6, points: 3, holder: allied, name: The north copse }
  - { hex: D6, points: 3, holder: allied, name: Palm farm }
  - { hex: E6, points: 3, holder: allied, name: The crossroads }
  - { hex: G7, points: 3, holder: allied, name: The sunken lane }
  - { hex: I6, points: 3, holder: allied, name: The south copse }
  - { hex: B3, points: 3, holder: allied, name: The high pasture }
  - { hex: D3, points: 3, holder: allied, name: The mortar pits }
  - { hex: E3, points: 3, holder: allied, name: The Rocherath road }
  - { hex: G4, points: 3, holder: allied, name: The thicket }
  - { hex: I3, points: 3, holder: allied, name: The hay barn }

victory:
  thresholds:
    allied: { marginal: 18, tactical: 24, decisive: 30 }
    german: { marginal: 15, tactical: 9, decisive: 3 }
