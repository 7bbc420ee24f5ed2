lesson: h-hour
name: Beach, bluff and stream
summary: What the ground costs, and where tanks cannot go.
minutes: 4
scenario:
  turns: 2
  unitTypes: [../units/british.csv, ../units/german.csv]
  options: { navalPoints: 0 }
  start: { phase: allied.movement }
  map:
    terrain:
      - "~ ~ ~ ~ ~ ~ ~ ~ ~"
      - " b b b b b b b b b"
      - "^ ^ ^ ^ b b m m m"
      - " . . . . . s . m ."
      - ". . . . . s . t ."
      - " . . . . . s . . ."
    elevation:
      - "0 0 0 0 0 0 0 0 0"
      - " 0 0 0 0 0 0 0 0 0"
      - "2 2 1 1 0 0 0 0 0"
      - " 2 1 1 0 0 0 0 0 0"
      - "1 1 1 0 0 0 0 0 0"
      - " 0 0 0 0 0 0 0 0 0"
    roads: [[D5, E5, F5, F6, F7, E8]]

scenes:
  - scenario:
      units:
        - { id: tank, type: sherman, name: Tank, hex: B2 }
        - { id: rifle, type: rifle, name: Riflemen, hex: B3 }
        - { id: reserve, type: ost, turn: 2, enter: [F9] }
    steps:
      - say: >-
          Men cross sand as quickly as grass, but tracks sink into it. The tank has 8 points. Using the panel, how many
          hexes of **beach** can it cross in a turn?
        point: B2
        show: costs
        rule: "4.1"
        choices:
          - { text: "2", reply: "That is a truck's column. A tank is armour." }
          - { text: "4", right: true, reply: "Yes: 2 points a hex. Get off the sand as soon as you can." }
          - { text: "8", reply: "That is the cost on foot. A tank is armour." }
      - say: >-
          The steep bank behind the beach is a **bluff**. Climbing it from the sand costs men 2 points, and tanks 4.
          **Click the riflemen, then C3** to send them up.
        point: C3
        rule: "4.1"
        do: { type: move, unit: rifle, hex: C3 }
        slips:
          - { order: { type: move, unit: tank }, say: "The riflemen go first. They are in B3." }
        wrong: Send them up the bluff at the ringed hex, C3.
        after: One hex took their whole turn. Other slopes double the cost of the hex that you climb into.
      - say: >-
          Each hex has a height, or **level**. A step of one level can be climbed, but two at once make a **cliff**. C2 is
          two levels above the sand. What would it cost the tank beside it to climb?
        point: C2
        rule: "4.2"
        choices:
          - { text: 4 points, reply: "That is a bluff one level high. This one is two." }
          - { text: 8 points, reply: "No number of points is enough." }
          - {
              text: It cannot,
              right: true,
              reply: "Right. Nobody crosses a cliff, up or down. Click any hex that is closed to a unit, and the game says why.",
            }
      - say: >-
          The tank can go round by the gap in C5, or straight up the bluff. **Click the tank** and compare the numbers,
          then **send it to D4**. It takes the cheapest way by itself.
        point: [C5, D4]
        do: { type: move, unit: tank, hex: D4 }
        wrong: It could stop there, but this time take it right off the beach, to D4.
        after: Over the bluff cost 6 points. Round by the sand would have cost 7.
      - say: >-
          A **stream** runs south from D6, and there is **marsh** in C7. Which way across is cheapest for a tank?
        point: [C7, E6, F6]
        show: costs
        rule: "4.3"
        choices:
          - { text: The marsh in C7, reply: "Men can wade a marsh, but no vehicle enters one without a road." }
          - { text: The stream in E6, reply: "It can ford there, but that costs 4 points: half its turn." }
          - {
              text: The road in F6,
              right: true,
              reply: "Yes. The road has a bridge, so the stream costs nothing extra.",
            }

  - scenario:
      units:
        - { id: tank, type: sherman, name: Tank, hex: B3 }
        - { id: a, type: rifle, name: A Company, hex: F6 }
        - { id: b, type: rifle, name: B Company, hex: F6 }
        - { id: mg, type: machine-gun, name: Machine guns, hex: F6 }
        - { id: reserve, type: ost, turn: 2, enter: [F9] }
    steps:
      - say: >-
          One more rule. A hex holds at most **three units**, and a full hex cannot even be passed through. The pile in
          F6 is three. Point at it to spread it out; click it again and again to pick each unit in turn.
        point: F6
        rule: "2.2"
      - say: Get the tank to the village in E8 **this turn**. You may move any of your units, in any order.
        point: E8
        until: allied.assault
        puzzle:
          goal: [{ unit: tank, hex: E8 }]
          slips:
            - when: [{ unit: tank, hex: [D6, E6] }]
              say: Fording the stream took the last of its points. The bridge is far cheaper, if there is room on it.
          hint: The bridge is full. Move one unit off it first, and then pick the tank.
          solution:
            - { type: move, unit: a, hex: F7 }
            - { type: move, unit: tank, hex: E8 }
        wrong: The tank fell short. It needs nearly all its points, and room on the bridge.
        after: Traffic jams lose beaches. Keep the exits clear for those behind.
