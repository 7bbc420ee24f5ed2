name: Hold the Crossroads
summary: A quick battle. Hold the centre alone for a point a turn. The first to 5 wins.
minutes: 10
turns: 20

# Rows are lettered from the north and hexes numbered from the west. Rows B, D, F... sit half a hex east.
map:
  mat: grass

  # ~ sea   b beach   ^ bluff   . clear   w woods   t town   s stream   m marsh
  terrain:
    #  1       5         10
    - ". . . . . . . . . t ." # A
    - " w . . w . . w w t . ." # B
    - "w w w . . . w . . . ." # C
    - " t t . . . . . . . . ." # D
    - ". . . . . . . . . . ." # E
    - " . . . . . . . . t . ." # F
    - ". . . . . . . . . . ." # G
    - " t t . . . . . . . . ." # H
    - "w w w . . . w . . . ." # I
    - " w . . w . . w w t . ." # J
    - ". . . . . . . . . t ." # K

  roads:
    - [A5, B5, C5, D5, E6, F5, G6, H5, I5, J5, K5]
    - [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, F11]

unitTypes:
  - {
      id: british-officer,
      name: Officer,
      side: allied,
      kind: weapons,
      attack: 8,
      class: I,
      range: 1,
      defence: 8,
      move: 1,
      abilities: [commander],
    }
  - {
      id: british-rifles,
      name: Rifles,
      side: allied,
      kind: infantry,
      attack: 8,
      class: I,
      range: 5,
      defence: 8,
      move: 2,
    }
  - {
      id: british-machine-gun,
      name: Bren,
      side: allied,
      kind: weapons,
      attack: 16,
      class: I,
      range: 3,
      defence: 8,
      move: 2,
    }
  - {
      id: british-medic,
      name: Medic,
      side: allied,
      kind: weapons,
      attack: 0,
      class: C,
      range: 0,
      defence: 8,
      move: 2,
      abilities: [medic],
    }
  - {
      id: british-sniper,
      name: Sniper,
      side: allied,
      kind: weapons,
      attack: 8,
      class: I,
      range: 10,
      defence: 8,
      move: 2,
      abilities: [sniper],
    }
  - {
      id: german-officer,
      name: Leutnant,
      side: german,
      kind: weapons,
      attack: 8,
      class: I,
      range: 1,
      defence: 8,
      move: 1,
      abilities: [commander],
    }
  - {
      id: german-rifles,
      name: Grenadiers,
      side: german,
      kind: infantry,
      attack: 8,
      class: I,
      range: 5,
      defence: 8,
      move: 2,
    }
  - {
      id: german-machine-gun,
      name: MG 42,
      side: german,
      kind: weapons,
      attack: 16,
      class: I,
      range: 3,
      defence: 8,
      move: 2,
    }
  - {
      id: german-medic,
      name: Orderly,
      side: german,
      kind: weapons,
      attack: 0,
      class: C,
      range: 0,
      defence: 8,
      move: 2,
      abilities: [medic],
    }
  - {
      id: german-sniper,
      name: Marksman,
      side: german,
      kind: weapons,
      attack: 8,
      class: I,
      range: 10,
      defence: 8,
      move: 2,
      abilities: [sniper],
    }

options: { stacking: 2, navalPoints: 0 }

modules:
  quick:
    game: crossroads
    centre: [F5, E6, F6, F4, E5, G6, G5]
    fuel: [D8, D9, C6, H8, H9, I6]
    kits: [E7, D4, G7, H4]
    reinforcements:
      allied: [british-rifles, british-rifles, british-rifles, british-machine-gun, british-medic, british-sniper]
      german: [german-rifles, german-rifles, german-rifles, german-machine-gun, german-medic, german-sniper]
    code: skirmish-grass-crossroads-1

briefing:
  allied: |-
    Hold the centre alone for a point a turn. The first to 5 wins. Wiping out the enemy wins too.

    You have 3 orders a turn. Each lets one unit move, and then fire, assault or heal. A dispersed unit stays so until it reaches a medic or an aid kit.

    You have one barrage. Fuel dumps explode when they are shot, and set each other off. Each unit that reaches the far edge earns a reinforcement.
  german: |-
    Hold the centre alone for a point a turn. The first to 5 wins. Wiping out the enemy wins too.

    You have 3 orders a turn. Each lets one unit move, and then fire, assault or heal. A dispersed unit stays so until it reaches a medic or an aid kit.

    You have one barrage. Fuel dumps explode when they are shot, and set each other off. Each unit that reaches the far edge earns a reinforcement.

units:
  # British, on the map at the start
  - { id: british-officer-1, type: british-officer, name: Officer, hex: A10 }
  - { id: british-rifles-1, type: british-rifles, name: Rifles 1, hex: A5 }
  - { id: british-machine-gun-1, type: british-machine-gun, name: Bren, hex: A4 }
  - { id: british-rifles-2, type: british-rifles, name: Rifles 2, hex: A6 }
  - { id: british-medic-1, type: british-medic, name: Medic, hex: A3 }
  - { id: british-sniper-1, type: british-sniper, name: Sniper, hex: A7 }
  - { id: british-rifles-3, type: british-rifles, name: Rifles 3, hex: A2 }

  # German, on the map at the start
  - { id: german-officer-1, type: german-officer, name: Leutnant, hex: K10 }
  - { id: german-rifles-1, type: german-rifles, name: Grenadiers 1, hex: K5 }
  - { id: german-machine-gun-1, type: german-machine-gun, name: MG 42, hex: K4 }
  - { id: german-rifles-2, type: german-rifles, name: Grenadiers 2, hex: K6 }
  - { id: german-medic-1, type: german-medic, name: Orderly, hex: K3 }
  - { id: german-sniper-1, type: german-sniper, name: Marksman, hex: K7 }
  - { id: german-rifles-3, type: german-rifles, name: Grenadiers 3, hex: K2 }

# The score is the British-held objectives, plus perLoss for each German loss, less the same for each British one.
victory:
  perLoss: 1
