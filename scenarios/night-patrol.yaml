name: Night Patrol
summary: Two patrols scout a hidden company in the dark. At dawn you attack with only what they brought back.
minutes: 50
turns: 7
map: ../maps/night-patrol.yaml
unitTypes:
  - ../units/british.csv
  - ../units/german.csv
  - {
      id: patrol,
      name: Patrol,
      side: allied,
      kind: infantry,
      attack: 0,
      class: C,
      range: 0,
      defence: 2,
      move: 3,
      abilities: [patrol],
      picture: patrol,
    }
options: { navalPoints: 0 }
modules:
  fog: {}
  bocage: { crossing: tested, positions: [F3, G7, G10, I7] }
  recon: { minutes: 180, sight: 3 }

briefing:
  allied: |-
    June 1944, half past one in the morning. A German company holds the two farms and the hamlet of Le Mesnil, and nobody knows just where. You attack at first light.

    Your two patrols have three hours between them, and every move or try takes five minutes. They can spot for the enemy, and register hexes for the 25-pounders, which will then fire on them at once and unobserved. The sappers can go up too, and lay charges to blow at dawn. Spot before you step: a post that you walk into has a free shot.

    None of it counts unless a patrol gets back to the start line. Patrols that meet share their sightings, but not their registrations. Keep time in hand for the way home.

    This is a game design based on the fighting, not a survey.
  german: |-
    June 1944, half past one in the morning. The British will attack at first light, and their patrols are already out. Place your company, and hold Le Mesnil and the farms until the attack is spent. A StuG comes up on turn 4.

    Your sentries roll after every British move. When they catch sight of a patrol, one unit may fire. A patrol that is killed takes all it has learnt with it; one that survives knows which hex fired. Sometimes it is better to keep still.

    Whatever has been registered will be shelled at dawn, so do not sit only in the obvious places.

    This is a game design based on the fighting, not a survey.

formations:
  - { id: red-patrol, name: Red patrol, colour: "#c2453a" }
  - { id: blue-patrol, name: Blue patrol, colour: "#3f6fa8" }
  - { id: durhams, name: Durhams, colour: "#3f7d4e" }
  - { id: tanks, name: Tanks, colour: "#d9b13b" }
  - { id: support, name: Sappers and guns, colour: "#7d5ba6" }
  - { id: company, name: Grenadier company, colour: "#e3dcc6" }

setup:
  german:
    [
      E3,
      E4,
      E7,
      E8,
      E10,
      E12,
      F2,
      F3,
      F4,
      F6,
      F7,
      F8,
      F10,
      F11,
      G3,
      G4,
      G6,
      G7,
      G8,
      G9,
      G10,
      G11,
      H4,
      H5,
      H6,
      H7,
      H8,
      H9,
      H10,
      I5,
      I6,
      I7,
      I8,
      J5,
      J6,
      J7,
    ]

units:
  # British, out by night
  - { id: red, type: patrol, name: Red patrol, formation: red-patrol, enter: [A3, A4, A5, A6, A7, A8, A9, A10, A11] }
  - { id: blue, type: patrol, name: Blue patrol, formation: blue-patrol, enter: [A3, A4, A5, A6, A7, A8, A9, A10, A11] }
  - { id: sappers, type: engineer, name: Sappers, formation: support, enter: [A3, A7, A10] }

  # British, at dawn
  - { id: guns, type: 25-pounder, name: 25-pounders, formation: support, hex: A1 }
  - { id: a-coy, type: rifle, name: A Coy, formation: durhams, enter: [A3, A7, A10] }
  - { id: b-coy, type: rifle, name: B Coy, formation: durhams, enter: [A3, A7, A10] }
  - { id: c-coy, type: rifle, name: C Coy, formation: durhams, enter: [A3, A7, A10] }
  - { id: d-coy, type: rifle, name: D Coy, formation: durhams, enter: [A3, A7, A10] }
  - { id: mortars, type: 3-inch-mortar, name: Mortars, formation: durhams, enter: [A3, A7, A10] }
  - { id: troop1, type: sherman, name: 1 Troop, formation: tanks, enter: [A3, A7, A10] }
  - { id: troop2, type: sherman, name: 2 Troop, formation: tanks, enter: [A3, A7, A10] }

  # Germans
  - { id: zug1, type: grenadier, name: 1 Platoon, formation: company, hex: F3 }
  - { id: zug2, type: grenadier, name: 2 Platoon, formation: company, hex: G10 }
  - { id: zug3, type: grenadier, name: 3 Platoon, formation: company, hex: J6 }
  - { id: mg1, type: heavy-machine-gun, name: Heavy MG 1, formation: company, hex: G7 }
  - { id: mg2, type: heavy-machine-gun, name: Heavy MG 2, formation: company, hex: E12 }
  - { id: pak, type: 75mm-anti-tank, name: Pak, formation: company, hex: I7 }
  - { id: werfer, type: 81mm-mortar, name: Mortar section, formation: company, hex: I6 }
  - { id: stug, type: stug, name: StuG, formation: company, turn: 4, enter: [K6] }

objectives:
  - { hex: F3, points: 2, name: La Cour }
  - { hex: G10, points: 2, name: Le Pressoir }
  - { hex: J6, points: 4, name: Le Mesnil }

victory:
  perLoss: 0.5
  thresholds:
    allied: { marginal: 4, tactical: 6.5, decisive: 9 }
    german: { marginal: 3.5, tactical: 0.5, decisive: -0.5 }
