name: Sword Beach
summary: Storm strongpoint Cod, cross the marsh, and take Hillman in the teeth of the panzers.
minutes: 90
turns: 12

# Rows are lettered from the north and hexes numbered from the west. Rows B, D, F... sit half a hex east.
map:
  # ~ sea   b beach   ^ bluff   . clear   w woods   t town   s stream   m marsh
  terrain:
    #  1       5         10        15
    - "~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~" # A
    - " ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~ ~" # B
    - "b b b b b b b b b b b ~ ~ ~ ~ ~" # C
    - " t t . . t t . . . . b b b b b b" # D
    - "t . . . . . . . . . . . . t t t" # E
    - " . . . . . m m m m . m m m . t ." # F
    - "w . . . . . m m m . . m m m . ." # G
    - " . . t t . . . m . . . . m . . w" # H
    - ". . w t . . . . . . w . . . . ." # I
    - " . . . . . . . . . t t w . . . ." # J
    - ". . . . . . . . . t t . . . w w" # K
    - " w . . . . . . . . . . . . . . w" # L
    - ". . . . . w . . . . . . . . . ." # M
    - " . . . . . . . . . . . . w . . ." # N

  elevation:
    #  1       5         10        15
    - "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # A
    - " 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # B
    - "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # C
    - " 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # D
    - "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # E
    - " 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # F
    - "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # G
    - " 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # H
    - "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # I
    - " 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # J
    - "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # K
    - " 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0 0" # L
    - "1 1 2 2 2 1 1 1 1 1 1 1 0 0 0 0" # M
    - " 2 2 2 2 2 2 2 1 1 1 1 0 0 0 0 0" # N

  roads:
    - [D1, D2, D3, D4, D5, D6, D7, D8, D9, D10, E11, E12, E13, E14, E15, E16]
    - [D5, E5, F4, G5, H4, I4, J4, K5, L4, M4, N3]
    - [D10, E10, F10, G10, H10, I10, J10, K10, L10, M11, N11]
    - [H4, I5, I6, I7, J7, J8, J9, J10, K11, K12, K13, J13, J14, I15, H15, G15, F15, E15]

  places:
    - { name: SWORD, hex: A8, kind: beach }
    - { name: Lion-sur-Mer, hex: F2, kind: town }
    - { name: La Brèche, hex: C6, kind: town }
    - { name: Ouistreham, hex: G16, kind: town }
    - { name: Hermanville, hex: H2, kind: town }
    - { name: Colleville, hex: K12, kind: town }
    - { name: Périers ridge, hex: M4 }

unitTypes:
  - {
      id: casemated-88,
      name: Casemated 88,
      side: german,
      kind: gun,
      attack: 20,
      class: A,
      range: 8,
      defence: 1,
      move: 0,
      abilities: [heavy],
      picture: eighty-eight,
    }
  - {
      id: sherman-dd,
      name: Sherman DD,
      side: allied,
      kind: armour,
      attack: 10,
      class: A,
      range: 8,
      defence: 8,
      move: 8,
      abilities: [dd],
      picture: sherman-dd,
    }
  - {
      id: crab,
      name: Sherman Crab,
      side: allied,
      kind: armour,
      attack: 9,
      class: A,
      range: 8,
      defence: 8,
      move: 8,
      abilities: [flail],
      picture: crab,
    }
  - {
      id: avre,
      name: AVRE,
      side: allied,
      kind: armour,
      attack: 30,
      class: H,
      range: 1,
      defence: 11,
      move: 5,
      abilities: [avre],
      picture: avre,
    }
  - {
      id: rifle,
      name: Rifle,
      side: allied,
      kind: infantry,
      attack: 2,
      class: I,
      range: 2,
      defence: 6,
      move: 2,
      abilities: [long-range],
      picture: infantry,
    }
  - {
      id: bridgelayer,
      name: Bridgelayer,
      side: allied,
      kind: armour,
      attack: 0,
      class: C,
      range: 0,
      defence: 11,
      move: 5,
      abilities: [bridgelayer],
      picture: bridgelayer,
    }
  - {
      id: engineer,
      name: Engineer,
      side: allied,
      kind: engineer,
      attack: 3,
      class: I,
      range: 2,
      defence: 10,
      move: 2,
      picture: engineer,
    }
  - {
      id: commando,
      name: Commando,
      side: allied,
      kind: infantry,
      attack: 4,
      class: I,
      range: 2,
      defence: 5,
      move: 2,
      picture: commando,
    }
  - {
      id: bren-carrier,
      name: Bren carrier,
      side: allied,
      kind: armour,
      attack: 2,
      class: I,
      range: 2,
      defence: 2,
      move: 10,
      abilities: [long-range, carrier],
      picture: bren-carrier,
    }
  - {
      id: 3-inch-mortar,
      name: 3-inch mortar,
      side: allied,
      kind: weapons,
      attack: 3,
      class: M,
      range: 8,
      defence: 3,
      move: 2,
      picture: mortar,
    }
  - {
      id: firefly,
      name: Firefly,
      side: allied,
      kind: armour,
      attack: 14,
      class: A,
      range: 10,
      defence: 9,
      move: 8,
      picture: firefly,
    }
  - {
      id: sherman,
      name: Sherman,
      side: allied,
      kind: armour,
      attack: 10,
      class: A,
      range: 8,
      defence: 8,
      move: 8,
      picture: sherman,
    }
  - {
      id: sexton,
      name: Sexton,
      side: allied,
      kind: armour,
      attack: 35,
      class: (H),
      range: 35,
      defence: 7,
      move: 8,
      picture: sexton,
    }
  - {
      id: grenadier,
      name: Grenadier,
      side: german,
      kind: infantry,
      attack: 3,
      class: I,
      range: 2,
      defence: 8,
      move: 2,
      abilities: [long-range],
      picture: infantry,
    }
  - {
      id: 50mm-anti-tank,
      name: 50 mm Pak,
      side: german,
      kind: gun,
      attack: 8,
      class: A,
      range: 5,
      defence: 3,
      move: 0,
      picture: light-anti-tank,
    }
  - {
      id: heavy-machine-gun,
      name: Heavy MG,
      side: german,
      kind: weapons,
      attack: 6,
      class: I,
      range: 6,
      defence: 6,
      move: 2,
      picture: machine-gun,
    }
  - {
      id: 75mm-anti-tank,
      name: 75 mm Pak,
      side: german,
      kind: gun,
      attack: 13,
      class: A,
      range: 6,
      defence: 2,
      move: 0,
      picture: anti-tank,
    }
  - {
      id: 81mm-mortar,
      name: 81 mm mortar,
      side: german,
      kind: weapons,
      attack: 3,
      class: M,
      range: 12,
      defence: 3,
      move: 2,
      picture: mortar,
    }
  - {
      id: 75mm-howitzer,
      name: 75 mm howitzer,
      side: german,
      kind: gun,
      attack: 20,
      class: (H),
      range: 28,
      defence: 2,
      move: 0,
      picture: howitzer,
    }
  - {
      id: ost,
      name: Ost infantry,
      side: german,
      kind: infantry,
      attack: 2,
      class: I,
      range: 2,
      defence: 5,
      move: 2,
      picture: infantry,
    }
  - {
      id: panzer-iv,
      name: Panzer IV,
      side: german,
      kind: armour,
      attack: 14,
      class: A,
      range: 8,
      defence: 8,
      move: 8,
      picture: panzer-iv,
    }
  - {
      id: marder,
      name: Marder,
      side: german,
      kind: armour,
      attack: 12,
      class: A,
      range: 8,
      defence: 4,
      move: 7,
      picture: marder,
    }

options: { navalPoints: 40 }

briefing:
  allied: |-
    6 June 1944. 8 Brigade lands on Queen sector in three waves. You have twelve turns to take strongpoint Cod, the villages of Hermanville and Colleville, the Morris battery and, on the ridge behind them, Hillman.

    Cod stands on the sea front, and its 88 fires along the sand. Smaller forts guard each flank, at Lion and Riva Bella. Bring the AVREs up beside it, and fire them together with the tanks. Behind the villas lies a belt of mines, with a block on each road out.

    Marsh leaves tanks two ways inland: the narrow causeway to Colleville, or the ditch before Hermanville, which needs the bridgelayer. Hillman is the prize, and has mines round it, so keep a Crab and an AVRE alive. Expect German tanks from the south-west from turn 6.

    This is a game design based on the battle, not a survey.
  german: |-
    6 June 1944. A British brigade is about to land at La Brèche. Make it pay for Cod, and hold Hillman for twelve turns. You may shift your units within the set-up zone first.

    The enemy's tanks must cross your mines, and then either the ditch or the causeway. Shoot at the Crabs and the AVREs first, and plot the Morris battery on the gaps where they queue.

    Two troops of tanks and a Marder from 21 Panzer Division arrive over the ridge from turn 6. Use them against whatever threatens Hillman, or to retake a village that has been left empty.

    This is a game design based on the battle, not a survey.

sectors:
  - { id: queen-white, name: Queen White, hexes: [B1, B2, B3, B4, B5, B6] }
  - { id: queen-red, name: Queen Red, hexes: [B7, B8, B9, B10, B11, C12, C13, C14, C15, C16] }

formations:
  - { id: 1-south-lancs, name: 1 South Lancs, colour: "#3f7d4e", sector: queen-white }
  - { id: 2-east-yorks, name: 2 East Yorks, colour: "#a8433a", sector: queen-red }
  - { id: 13-18-hussars, name: 13/18 Hussars, colour: "#d9b13b" }
  - { id: breaching-teams, name: Breaching teams, colour: "#3f6fa8" }
  - { id: 1-suffolk, name: 1 Suffolk, colour: "#7d5591" }
  - { id: 716-division, name: 716 Division, colour: "#e3dcc6" }
  - { id: 21-panzer, name: 21 Panzer, colour: "#d98fa6" }
  - { id: 4-commando, name: 4 Commando, colour: "#c9772e", sector: queen-red }

# The Germans may redeploy to these hexes before the first wave is staged.
setup:
  german: [D8, D9, D2, E14, H3, H4, I4, I11, J10, J11, K11, K10, K8, K9, M10, M11, N10]

units:
  # British, the wave of turn 1
  - { id: dd-tank-1, type: sherman-dd, name: DD tank 1, formation: 13-18-hussars, turn: 1 }
  - { id: dd-tank-2, type: sherman-dd, name: DD tank 2, formation: 13-18-hussars, turn: 1 }
  - { id: dd-tank-3, type: sherman-dd, name: DD tank 3, formation: 13-18-hussars, turn: 1 }
  - { id: dd-tank-4, type: sherman-dd, name: DD tank 4, formation: 13-18-hussars, turn: 1 }
  - { id: crab-1, type: crab, name: Crab 1, formation: breaching-teams, turn: 1 }
  - { id: crab-2, type: crab, name: Crab 2, formation: breaching-teams, turn: 1 }
  - { id: avre-1, type: avre, name: AVRE 1, formation: breaching-teams, turn: 1 }
  - { id: avre-2, type: avre, name: AVRE 2, formation: breaching-teams, turn: 1 }
  - { id: a-coy-s-lancs, type: rifle, name: A Coy S Lancs, formation: 1-south-lancs, turn: 1 }
  - { id: a-coy-e-yorks, type: rifle, name: A Coy E Yorks, formation: 2-east-yorks, turn: 1 }

  # British, the wave of turn 2
  - { id: crab-3, type: crab, name: Crab 3, formation: breaching-teams, turn: 2 }
  - { id: avre-3, type: avre, name: AVRE 3, formation: breaching-teams, turn: 2 }
  - { id: bridgelayer, type: bridgelayer, name: Bridgelayer, formation: breaching-teams, turn: 2 }
  - { id: engineers-1, type: engineer, name: Engineers 1, formation: breaching-teams, turn: 2 }
  - { id: engineers-2, type: engineer, name: Engineers 2, formation: breaching-teams, turn: 2 }
  - { id: b-coy-s-lancs, type: rifle, name: B Coy S Lancs, formation: 1-south-lancs, turn: 2 }
  - { id: b-coy-e-yorks, type: rifle, name: B Coy E Yorks, formation: 2-east-yorks, turn: 2 }
  - { id: commandos-1, type: commando, name: Commandos 1, formation: 4-commando, turn: 2 }
  - { id: commandos-2, type: commando, name: Commandos 2, formation: 4-commando, turn: 2 }

  # British, the wave of turn 3
  - { id: carrier-1, type: bren-carrier, name: Carrier 1, formation: 1-suffolk, turn: 3 }
  - { id: carrier-2, type: bren-carrier, name: Carrier 2, formation: 1-suffolk, turn: 3 }
  - { id: a-coy-suffolk, type: rifle, name: A Coy Suffolk, formation: 1-suffolk, carrier: carrier-1 }
  - { id: b-coy-suffolk, type: rifle, name: B Coy Suffolk, formation: 1-suffolk, carrier: carrier-2 }
  - { id: c-coy-suffolk, type: rifle, name: C Coy Suffolk, formation: 1-suffolk, turn: 3 }
  - { id: suffolk-mortars, type: 3-inch-mortar, name: Suffolk mortars, formation: 1-suffolk, turn: 3 }
  - { id: firefly, type: firefly, name: Firefly, formation: 13-18-hussars, turn: 3 }
  - { id: c-sqn-hussars, type: sherman, name: C Sqn Hussars, formation: 13-18-hussars, turn: 3 }
  - { id: field-guns, type: sexton, name: Field guns, turn: 3 }

  # German, on the map at the start
  - { id: cod-88, type: casemated-88, name: Cod 88, formation: 716-division, hex: D8 }
  - { id: cod-garrison, type: grenadier, name: Cod garrison, formation: 716-division, hex: D8 }
  - { id: cod-50-mm, type: 50mm-anti-tank, name: Cod 50 mm, formation: 716-division, hex: D9 }
  - { id: cod-mg, type: heavy-machine-gun, name: Cod MG, formation: 716-division, hex: D9 }
  - { id: trout-gun, type: 50mm-anti-tank, name: Trout gun, formation: 716-division, hex: D2 }
  - { id: riva-bella-gun, type: 75mm-anti-tank, name: Riva Bella gun, formation: 716-division, hex: E14 }
  - { id: hermanville-inf, type: grenadier, name: Hermanville inf, formation: 716-division, hex: H4 }
  - { id: colleville-inf, type: grenadier, name: Colleville inf, formation: 716-division, hex: J10 }
  - { id: mortars, type: 81mm-mortar, name: Mortars, formation: 716-division, hex: K11 }
  - { id: morris-battery, type: 75mm-howitzer, name: Morris battery, formation: 716-division, hex: K8 }
  - { id: morris-guard, type: ost, name: Morris guard, formation: 716-division, hex: K8 }
  - { id: hillman-gun, type: 75mm-anti-tank, name: Hillman gun, formation: 716-division, hex: M10 }
  - { id: hillman-mg, type: heavy-machine-gun, name: Hillman MG, formation: 716-division, hex: M10 }
  - { id: hillman-staff, type: grenadier, name: Hillman staff, formation: 716-division, hex: M10 }

  # German, entering from turn 6
  - { id: panzers-1, type: panzer-iv, name: Panzers 1, formation: 21-panzer, turn: 6, enter: [N3, N4] }
  - { id: panzers-2, type: panzer-iv, name: Panzers 2, formation: 21-panzer, turn: 6, enter: [N3, N4] }
  - { id: marder, type: marder, name: Marder, formation: 21-panzer, turn: 6, enter: [N3, N4] }

# A suggestion: each boat waits in `sea` and aims at `beach`.
landingPlan:
  # The wave of turn 1
  - { unit: dd-tank-1, sea: B7, beach: C7 }
  - { unit: dd-tank-2, sea: B10, beach: C11 }
  - { unit: dd-tank-3, sea: C13, beach: D13 }
  - { unit: dd-tank-4, sea: B2, beach: C3 }
  - { unit: crab-1, sea: B8, beach: C9 }
  - { unit: crab-2, sea: B5, beach: C5 }
  - { unit: avre-1, sea: C12, beach: D12 }
  - { unit: avre-2, sea: B3, beach: C3 }
  - { unit: a-coy-s-lancs, sea: B6, beach: C7 }
  - { unit: a-coy-e-yorks, sea: B11, beach: C11 }

  # The wave of turn 2
  - { unit: crab-3, sea: B8, beach: C9 }
  - { unit: avre-3, sea: B5, beach: C5 }
  - { unit: bridgelayer, sea: C12, beach: D12 }
  - { unit: engineers-1, sea: B3, beach: C3 }
  - { unit: engineers-2, sea: B7, beach: C7 }
  - { unit: b-coy-s-lancs, sea: B2, beach: C3 }
  - { unit: b-coy-e-yorks, sea: B11, beach: C11 }
  - { unit: commandos-1, sea: C13, beach: D13 }
  - { unit: commandos-2, sea: B10, beach: C10 }

  # The wave of turn 3
  - { unit: carrier-1, sea: B8, beach: C9 }
  - { unit: carrier-2, sea: B5, beach: C5 }
  - { unit: c-coy-suffolk, sea: C12, beach: D12 }
  - { unit: suffolk-mortars, sea: B3, beach: C3 }
  - { unit: firefly, sea: B7, beach: C7 }
  - { unit: c-sqn-hussars, sea: B10, beach: C11 }
  - { unit: field-guns, sea: C13, beach: D13 }

markers:
  - { kind: mines, hex: E1 }
  - { kind: mines, hex: E2 }
  - { kind: mines, hex: E3 }
  - { kind: mines, hex: E4 }
  - { kind: mines, hex: E6 }
  - { kind: mines, hex: E7 }
  - { kind: mines, hex: E8 }
  - { kind: mines, hex: E9 }
  - { kind: mines, hex: E11 }
  - { kind: mines, hex: E12 }
  - { kind: mines, hex: E13 }
  - { kind: mines, hex: F14 }
  - { kind: mines, hex: F16 }
  - { kind: mines, hex: L8 }
  - { kind: mines, hex: L9 }
  - { kind: mines, hex: L11 }
  - { kind: mines, hex: M9 }
  - { kind: mines, hex: M12 }
  - { kind: block, hex: C1 }
  - { kind: block, hex: D16 }
  - { kind: block, hex: E5 }
  - { kind: block, hex: E10 }
  - { kind: block, hex: F15 }
  - { kind: block, hex: L10 }
  - { kind: trench, hex: G2 }
  - { kind: trench, hex: G3 }
  - { kind: trench, hex: G4 }
  - { kind: trench, hex: G5 }
  - { kind: trench, hex: G6 }
  - { kind: fort, hex: D8, defence: 25, name: Cod }
  - { kind: fort, hex: D9, defence: 15, name: Cod east }
  - { kind: fort, hex: D2, defence: 15, name: Trout }
  - { kind: fort, hex: E14, defence: 15, name: Riva Bella }
  - { kind: fort, hex: K8, defence: 20, name: Morris }
  - { kind: fort, hex: M10, defence: 25, name: Hillman }

objectives:
  - { hex: D8, points: 3, name: Cod }
  - { hex: H4, points: 2, name: Hermanville }
  - { hex: J10, points: 3, name: Colleville }
  - { hex: K8, points: 3, name: Morris }
  - { hex: M10, points: 5, name: Hillman }

# The score is the British-held objectives, plus perLoss for each German loss, less the same for each British one.
victory:
  perLoss: 0.5
  thresholds:
    allied: { marginal: 8, tactical: 13.5, decisive: 18.5 }
    german: { marginal: 7.5, tactical: -0.5, decisive: -7.5 }
