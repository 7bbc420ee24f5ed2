name: Bocage
summary: The day after the landing. Push inland from Gold through hedges and wire, a field at a time.
minutes: 45
turns: 9
map: ../maps/bocage.yaml
unitTypes: [../units/british.csv, ../units/german.csv]
options: { navalPoints: 0 }
modules:
  bocage: { crossing: tested, positions: [F3, G7, G12, I8], handicap: 3 }

briefing:
  allied: |-
    7 June 1944. The beach is behind you, and the Bayeux road is a morning's march ahead. Between lie small fields, each with a hedge that a man cannot see through. Take the two farms, the rise at Point 64 and, above all, Saint-Léger.

    A hedge hides whatever is not right behind it, so expect to meet the enemy at one field's length. Lanes pass through the hedges, and are wired where it matters. Only tanks cross wire, and they flatten it for the rest.

    The Germans have dug into the banks, and such a position cannot be assaulted from beyond its hedge. Each engineer has two charges: a turn spent laying one gives you a gap in the next, to drive, shoot and assault through.

    This is a game design based on the battle, not a survey.
  german: |-
    7 June 1944. The British are ashore, and coming inland with tanks. Hold the farms for as long as you can, and Saint-Léger to the end.

    The hedges are your walls: they hide you until the enemy is in the next field, and shelter you when he fires. Your prepared positions cannot be assaulted across their hedges, so watch for engineers. Your pioneers can cut a charge before it is blown.

    A tank that must climb a hedge shows its belly. Keep a gun where it can see that happen. A Marder comes up on turn 2, and a StuG on turn 4.

    This is a game design based on the battle, not a survey.

formations:
  - { id: howards, name: Green Howards, colour: "#3f7d4e" }
  - { id: dragoons, name: Dragoon Guards, colour: "#d9b13b" }
  - { id: sappers, name: Royal Engineers, colour: "#3f6fa8" }
  - { id: grenadiers, name: 352 Division, colour: "#e3dcc6" }

units:
  # British, on the map at the start
  - { id: a-coy, type: rifle, name: A Coy, formation: howards, hex: B4 }
  - { id: b-coy, type: rifle, name: B Coy, formation: howards, hex: B7 }
  - { id: c-coy, type: rifle, name: C Coy, formation: howards, hex: B8 }
  - { id: d-coy, type: rifle, name: D Coy, formation: howards, hex: B11 }
  - { id: vickers, type: machine-gun, name: Vickers, formation: howards, hex: B10 }
  - { id: mortars, type: 3-inch-mortar, name: Mortars, formation: howards, hex: B8 }
  - { id: sappers1, type: engineer, name: Sappers 1, formation: sappers, hex: B7 }
  - { id: sappers2, type: engineer, name: Sappers 2, formation: sappers, hex: B11 }
  - { id: troop1, type: sherman, name: 1 Troop, formation: dragoons, hex: A4 }
  - { id: troop2, type: sherman, name: 2 Troop, formation: dragoons, hex: A7 }
  - { id: troop3, type: sherman, name: 3 Troop, formation: dragoons, hex: A11 }

  # British, entering from turn 3
  - { id: firefly, type: firefly, name: Firefly, formation: dragoons, turn: 3, enter: [A7, A11] }
  - { id: carriers, type: bren-carrier, name: Carriers, formation: howards, turn: 3, enter: [A7, A11] }
  - { id: reserve, type: rifle, name: Reserve Coy, formation: howards, carrier: carriers }

  # Germans
  - { id: ferme, type: grenadier, name: Farm platoon, formation: grenadiers, hex: F3 }
  - { id: lane-mg, type: heavy-machine-gun, name: Lane MG, formation: grenadiers, hex: G7 }
  - { id: pioneers, type: pioneer, name: Pioneers, formation: grenadiers, hex: G7 }
  - { id: manoir, type: grenadier, name: Manor platoon, formation: grenadiers, hex: G12 }
  - { id: pak, type: 75mm-anti-tank, name: Pak, formation: grenadiers, hex: I8 }
  - { id: light-pak, type: 50mm-anti-tank, name: Light Pak, formation: grenadiers, hex: H11 }
  - { id: ridge, type: grenadier, name: Ridge platoon, formation: grenadiers, hex: K11 }
  - { id: village, type: grenadier, name: Village platoon, formation: grenadiers, hex: J7 }
  - { id: werfer, type: 81mm-mortar, name: Mortar section, formation: grenadiers, hex: K8 }
  - { id: marder, type: marder, name: Marder, formation: grenadiers, turn: 2, enter: [L7] }
  - { id: stug, type: stug, name: StuG, formation: grenadiers, turn: 4, enter: [L7] }

objectives:
  - { hex: F3, points: 2, name: La Ferme }
  - { hex: G12, points: 2, name: Le Manoir }
  - { hex: K11, points: 2, name: Point 64 }
  - { hex: J7, points: 4, name: Saint-Léger }

victory:
  perLoss: 0.5
  thresholds:
    allied: { marginal: 5, tactical: 9, decisive: 11 }
    german: { marginal: 4.5, tactical: 2.5, decisive: 1 }
