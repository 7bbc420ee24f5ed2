name: Cat and Mouse
summary: Tanks and tank hunters stalk each other by night through the streets of Krinkelt.
minutes: 35
turns: 10
sides: { allied: American }
map: ../../maps/bulge/cat-and-mouse.yaml
unitTypes: [../../units/bulge.csv]
options: { stacking: 2, navalPoints: 0 }
modules:
  contacts:
    heading: north
    tables:
      - tables/cat-and-mouse.yaml
      - tables/battalion-early.yaml
      - tables/battalion-holding.yaml
    timetable:
      - { turns: [1], grade: C, table: contact-c, hexes: [E4, F9] }
      - { turns: [2, 6], grade: A, table: contact-a, hexes: [D5, E4, E7, E9, F9] }
      - { turns: [3, 7, 8], grade: B, table: contact-b, hexes: [D5, E4, E7, E9, F9] }
      - { turns: [1, 2, 3, 6, 7, 8], grade: C, table: contact-c, hexes: [H6] }
    headquarters:
      - { side: allied, from: 2, to: 4, table: battalion-early }
      - { side: allied, from: 5, to: 7, table: battalion-middle }
      - { side: allied, from: 8, to: 10, table: battalion-late }
      - { side: german, from: 2, to: 4, table: enemy-early }
      - { side: german, from: 5, to: 7, table: enemy-middle }
      - { side: german, from: 8, to: 10, table: enemy-late }
    mix: { panther: 3, jagdpanzer: 2, panzerschreck: 3, pzg-assault: 8, lmg: 3, us-m10: 2 }
    packages:
      - { id: incoming, name: Incoming shells, shells: 12 }
      - { id: rockets, name: Rockets, shells: 24 }
      - { id: panther, name: Panther, units: [panther], at: [B9, B8, A10] }
      - { id: tank-destroyer, name: Jagdpanzer, units: [jagdpanzer], at: [B9, B8, A10] }
      - { id: tank-hunters, name: Tank hunters, units: [panzerschreck, pzg-assault], at: [B8, B10, B7] }
      - { id: sweep, name: Sweep, units: [pzg-assault, pzg-assault], at: [B8, B10, B7] }
      - { id: base-of-fire, name: Base of fire, units: [lmg], at: [B8, B10, B7] }
      - { id: m10s, name: Two tank destroyers, units: [us-m10, us-m10], at: [J7, I6] }
    routes:
      - { hexes: [A10, B9, B8, B7, B6, C6, D5, E5, E4] }
      - { hexes: [A10, B9, B8, C8, D7, E7, F6, G7, H6] }
      - { hexes: [A10, B9, C10, D10, E10, F9] }
    priorities:
      - { do: fire-at-armour }
      - { do: fire-at-weapons }
      - { do: advance }
      - { do: fire-at-nearest }
    support:
      - { id: artillery, name: 105 mm howitzers, arm: artillery, attack: 20, missions: 3, needs: 3, handOff: cannon }
      - { id: mediums, name: 155 mm howitzers, arm: artillery, attack: 28, missions: 3, needs: 3, handOff: cannon }
      - { id: cannon, name: Cannon company, arm: artillery, attack: 16, missions: 3, needs: 4 }
      - { id: battalion-mortars, name: 81 mm mortars, arm: mortars, attack: 12, missions: 4, needs: 4 }
      - { id: phosphorus, name: White phosphorus, arm: mortars, shell: smoke, attack: 8, missions: 2, needs: 4 }
      - { id: illumination, name: Illuminating rounds, arm: mortars, shell: flare, missions: 4, needs: 3 }
      - { id: flares, name: Hand flares, arm: company, shell: flare, missions: 6, reach: 3 }
    ammunition:
      us-lmg: 5
      us-hmg: 6
      us-bazooka: 7
      us-mortars: 5
      us-57mm: 5
      us-sherman: 5
      us-stranded-sherman: 5
      us-m10: 5
      panther: 4
      jagdpanzer: 4
      panzerschreck: 2
      lmg: 6
    visibility: [{ turn: 1, light: night }]
    foxholes: [F10, G10]

briefing:
  allied: |-
    18 December 1944. Some of the Panthers got past Lausdell, and their commander has set up in a house by the church. The regiment holds Krinkelt, the southern of the twin villages. Keep three of its five strongholds until the end of turn 10.

    Everything German comes out of the streets round that house. Tanks push down three streets towards Wirtzfeld corner, the dairy and the command post, and stop to shoot at armour and weapons teams. Men with Panzerschrecks and machine pistols slip from house to house, and streets are quick going.

    It is night throughout, and a hex holds only two units. Stone walls halve rifle fire and shells, so this is work for bazookas, tanks and assaults. One Sherman has lost a track, and lies in wait in an alley. Two more are at the south end of the village. Shells will find the command post all night, so do not crowd it.

    This is a game design based on the fighting, not a survey.
  german: |-
    18 December 1944. You have a foothold by the church, and the Americans have the rest of Krinkelt. Hold three of their five strongholds at the end of turn 10.

    Two squads guard your headquarters, and should stay there. The timetable sends out the rest. Tanks keep to their routes and their table of priorities.

    This is a game design based on the fighting, not a survey.

formations:
  - { id: hq, name: Headquarters, colour: "#e3dcc6" }
  - { id: platoon-1, name: 1st Platoon, colour: "#c2453a" }
  - { id: platoon-2, name: 2nd Platoon, colour: "#3f6fa8" }
  - { id: platoon-3, name: 3rd Platoon, colour: "#3f7d4e" }
  - { id: weapons, name: Weapons platoon, colour: "#d9b13b" }
  - { id: attached, name: Attached, colour: "#7d5ba6" }

units:
  - { id: captain, type: us-captain, name: Captain, formation: hq, hex: H6 }
  - { id: squad-1-1, type: us-squad, name: 1/1 Squad, formation: platoon-1, hex: E4 }
  - { id: squad-1-2, type: us-squad, name: 2/1 Squad, formation: platoon-1, hex: E3 }
  - { id: squad-1-3, type: us-squad, name: 3/1 Squad, formation: platoon-1, hex: D5 }
  - { id: squad-2-1, type: us-squad, name: 1/2 Squad, formation: platoon-2, hex: E7 }
  - { id: squad-2-2, type: us-squad, name: 2/2 Squad, formation: platoon-2, hex: E6 }
  - { id: squad-2-3, type: us-squad, name: 3/2 Squad, formation: platoon-2, hex: G7 }
  - { id: squad-3-1, type: us-squad, name: 1/3 Squad, formation: platoon-3, hex: F9 }
  - { id: squad-3-2, type: us-squad, name: 2/3 Squad, formation: platoon-3, hex: E9 }
  - { id: squad-3-3, type: us-squad, name: 3/3 Squad, formation: platoon-3, hex: G8 }
  - { id: lmg-1, type: us-lmg, name: LMG 1, formation: weapons, hex: D5 }
  - { id: lmg-2, type: us-lmg, name: LMG 2, formation: weapons, hex: F10 }
  - { id: bazooka-1, type: us-bazooka, name: Bazooka 1, formation: weapons, hex: E4 }
  - { id: bazooka-2, type: us-bazooka, name: Bazooka 2, formation: weapons, hex: E7 }
  - { id: bazooka-3, type: us-bazooka, name: Bazooka 3, formation: weapons, hex: F9 }
  - { id: mortars, type: us-mortars, name: Mortars, formation: weapons, hex: H5 }
  - { id: hmg-1, type: us-hmg, name: HMG 1, formation: attached, hex: E6 }
  - { id: hmg-2, type: us-hmg, name: HMG 2, formation: attached, hex: F8 }
  - { id: 57mm, type: us-57mm, name: 57 mm gun, formation: attached, hex: G8 }
  - { id: stranded-sherman, type: us-stranded-sherman, name: Stranded Sherman, formation: attached, hex: F5 }
  - { id: sherman-1, type: us-sherman, name: Sherman A, formation: attached, hex: I6 }
  - { id: sherman-2, type: us-sherman, name: Sherman B, formation: attached, hex: J7 }
  - { id: guard-1, type: pzg-squad, name: Headquarters guard, hex: A9 }
  - { id: guard-2, type: pzg-assault, name: Cellar guard, hex: A9 }

markers:
  - { kind: fort, hex: A9, defence: 16, name: German headquarters }
  - { kind: fort, hex: F10, defence: 12, name: Log bunker }
  - { kind: wreck, hex: D7 }

objectives:
  - { hex: E4, points: 3, holder: allied, name: Wirtzfeld corner }
  - { hex: E7, points: 3, holder: allied, name: The schoolhouse }
  - { hex: F9, points: 3, holder: allied, name: The dairy }
  - { hex: D5, points: 3, holder: allied, name: The smithy }
  - { hex: H6, points: 3, holder: allied, name: The command post }

victory:
  thresholds:
    allied: { marginal: 9, tactical: 12, decisive: 15 }
    german: { marginal: 6, tactical: 3, decisive: 0 }
