lesson: h-hour
name: Opportunity fire
summary: Shoot at a unit as it moves, and slip past a gun yourself.
minutes: 4
scenario:
  turns: 2
  unitTypes: [../units/british.csv, ../units/german.csv]
  options: { navalPoints: 0 }
  start: { phase: allied.movement }

scenes:
  - side: german
    scenario:
      map:
        terrain:
          - ". . w . . . . . ."
          - " . . . . . . . w ."
          - ". . . . . . . w w"
          - " . . . . . . . w ."
          - "w . . . . t . . ."
      units:
        - { id: tank, type: sherman, name: Sherman, hex: C2 }
        - { id: avre, type: avre, name: AVRE, hex: B1 }
        - { id: gun, type: 75mm-anti-tank, name: 75 mm gun, hex: C8 }
    steps:
      - say: >-
          You are the Germans, with a gun in the woods. It is the British turn, but you need not wait for yours: you may
          fire at a unit **as it moves**, or as it lands. Here comes a tank.
        point: [C2, C8]
        rule: "10.1"
        watch: [{ type: move, unit: tank, path: [C3, C4, C5, D5, E6] }]
        after: The game has stopped it in C4 to ask you. You are asked once you have watched a unit spend a quarter of its points.
      - say: >-
          The panel offers 13 against 8, which is only 1-1. One hex nearer, the tank will be within half your range, and
          your attack will double. Press **Hold fire**.
        rule: "10.2"
        do: { type: pass }
        wrong: At 1-1 you cannot even kill it, and you get only one shot. Press Hold fire.
        after: It drives on, and you are asked again at each hex.
      - say: Now 13 doubled for close range is 26, against 8. Press **Fire at 3-1**.
        rule: "10.3"
        do: { type: fire, units: [gun], targets: [tank] }
        dice: [{ face: 2, predict: likeliest }]
        wrong: It will not get better than this, and the tank is making for the village. Press Fire.
        after: Patience paid. Even a dispersal would have stopped it where it was.
      - say: >-
          The hourglass shows the shot's price. The gun **gives up its next turn**, and takes no more opportunity fire until that has
          gone. What can it do if the second tank drives up now?
        point: [B1, C8]
        rule: "10.4"
        choices:
          - { text: Fire as it comes, reply: "It has had its one shot." }
          - { text: Fire in the next German fire phase, reply: "That is the turn that it has given up." }
          - {
              text: Nothing,
              right: true,
              reply: "Nothing at all. So the British send something cheap ahead, and the Germans learn to let it by.",
            }

  - scenario:
      map:
        terrain:
          - ". . . . . . . . ."
          - " . . . . . . . . ."
          - ". . w w w w t . ."
          - " . . . . . . . . ."
          - ". . . . . . . . ."
          - " . . . . . . . w ."
        roads: [[C1, D1, D2, D3, D4, D5, D6, C7]]
      units:
        - { id: tank, type: sherman, name: Sherman, hex: C1 }
        - { id: rifle, type: rifle, name: Riflemen, turn: 2, enter: [A1] }
        - { id: gun, type: 88mm, name: 88 mm gun, hex: F5 }
    steps:
      - say: >-
          You are the British again. Get the tank to the village in C7 this turn, **without giving the 88 a shot**. Point
          at a hex before you click: the path is marked wherever the enemy could fire. You may move in several stages.
        point: C7
        until: allied.assault
        enemyFires: true
        dice: [1]
        puzzle:
          goal: [{ unit: tank, hex: C7, is: unharmed }]
          slips:
            - when: [{ unit: gun, is: fired }]
              say: The 88 watched it long enough. A unit takes the cheapest way unless you lead it by another, a few hexes at a time.
          hint: Keep the woods between you and the gun. Go first to B3, and then to B6.
          solution:
            - { type: move, unit: tank, path: [B1, B2, B3, B4, B5, B6, C7] }
        wrong: The tank is safe, but it has not reached C7.
        after: Ground that a gun cannot see is called dead ground. It is worth a long way round.
