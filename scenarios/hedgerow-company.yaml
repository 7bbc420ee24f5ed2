name: Hedgerow Company
summary: An American company meets paratroops in the hedges. Tokens from a bag say who acts, and when the round ends.
minutes: 45
turns: 10
sides: { allied: American }
map: ../maps/hedgerow-company.yaml
unitTypes: [../units/hedgerow.csv]
options: { stacking: 2, navalPoints: 0 }
modules:
  bocage: { crossing: banks }
  bag:
    batteries:
      - { id: us-mortars, name: 81 mm mortars, side: allied, kind: mortars, attack: 12, rounds: 3 }
      - { id: us-artillery, name: 105 mm artillery, side: allied, kind: artillery, attack: 18, rounds: 2 }
      - { id: para-mortars, name: 8 cm mortars, side: german, kind: mortars, attack: 12, rounds: 2 }
      - { id: para-artillery, name: 10.5 cm artillery, side: german, kind: artillery, attack: 18, rounds: 1 }

briefing:
  allied: |-
    July 1944. Your company is to take the village of Sainte-Anne, and the hamlets on either side if it can. Paratroops hold them, and tanks are coming up behind.

    Nobody has a turn here. Each of your pieces has a token in the bag, and each token drawn lets you use one of them. The timer ends the round at once, so do first what matters most.

    A piece may move, shoot, or do both at +1. Men who are fired on may take cover, which halves the fire and costs their move. Keep the captain within three hexes of the platoons, to get them up again. Your tanks break gaps in the banks and flatten the wire. Artillery also strikes the hexes round its target, so call it before you close in.

    This is a game design based on the fighting, not a survey.
  german: |-
    July 1944. An American company with tanks is coming through the hedges. Hold Sainte-Anne for ten rounds, and the hamlets if you can.

    Each token drawn from the bag lets you use one piece, and the timer ends the round at once. A piece that has yet to act may instead fire at an enemy as it moves, or take cover when fired on; either costs its move.

    Houses halve rifle fire, so the enemy must shell you out or come to close quarters. Keep the Panzerschreck next to where his tanks must pass, and your captain near enough to rally.

    This is a game design based on the fighting, not a survey.

formations:
  - { id: company, name: Rifle company, colour: "#3f7d4e" }
  - { id: tanks, name: Tank sections, colour: "#d9b13b" }
  - { id: paras, name: Fallschirmjäger, colour: "#e3dcc6" }
  - { id: panzers, name: Panzers, colour: "#b5372c" }

units:
  # Americans
  - { id: platoon1, type: us-elite, name: 1st Platoon, formation: company, hex: B7 }
  - { id: platoon2, type: us-rifle, name: 2nd Platoon, formation: company, hex: B3 }
  - { id: platoon3, type: us-rifle, name: 3rd Platoon, formation: company, hex: B10 }
  - { id: captain, type: us-captain, name: Captain, formation: company, hex: A7 }
  - { id: mg, type: us-machine-gun, name: .30-cal, formation: company, hex: B6 }
  - { id: bazooka, type: bazooka, name: Bazooka, formation: company, hex: B8 }
  - { id: sniper, type: sniper, name: Sniper, formation: company, hex: B4 }
  - { id: shermans, type: us-shermans, name: Shermans, formation: tanks, hex: A5 }
  - { id: fireflies, type: us-fireflies, name: Fireflies, formation: tanks, hex: A9 }

  # Germans
  - { id: zug1, type: para-elite, name: 1. Zug, formation: paras, hex: F7 }
  - { id: zug2, type: para, name: 2. Zug, formation: paras, hex: F2 }
  - { id: zug3, type: para, name: 3. Zug, formation: paras, hex: E11 }
  - { id: hauptmann, type: para-captain, name: Hauptmann, formation: paras, hex: G7 }
  - { id: mg42, type: mg-42, name: MG 42, formation: paras, hex: F5 }
  - { id: schreck, type: panzerschreck, name: Panzerschreck, formation: paras, hex: G8 }
  - { id: pak, type: pak-40, name: PaK 40, formation: paras, hex: I7 }
  - { id: panzer-ivs, type: panzer-ivs, name: Panzer IVs, formation: panzers, turn: 3, enter: [K4, K7] }
  - { id: panthers, type: panthers, name: Panthers, formation: panzers, turn: 5, enter: [K7, K10] }

objectives:
  - { hex: F2, points: 2, name: Les Aulnes }
  - { hex: E11, points: 2, name: La Lande }
  - { hex: F7, points: 4, name: Sainte-Anne }

victory:
  perLoss: 0.5
  thresholds:
    allied: { marginal: 2, tactical: 7.5, decisive: 10.5 }
    german: { marginal: 1.5, tactical: -1.5, decisive: -3.5 }
