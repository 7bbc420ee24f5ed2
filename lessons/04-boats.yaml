lesson: h-hour
name: The Germans' shots at the boats
summary: Take the other side, and fire on a wave as it waits.
minutes: 4
scenario:
  turns: 2
  unitTypes: [../units/british.csv, ../units/german.csv]
  options: { navalPoints: 0 }
  start: { phase: german.fire }
  map:
    terrain:
      - "~ ~ ~ ~ ~ ~ ~ ~ ~"
      - " ~ ~ ~ ~ ~ ~ ~ ~ ~"
      - "b b b b b b b b b"
      - " . . . . . . . . ."
      - "w . . . . . . t ."

scenes:
  - side: german
    scenario:
      units:
        - { id: rifle, type: rifle, name: Riflemen, hex: B3 }
        - { id: sappers, type: engineer, name: Engineers, hex: B5 }
        - { id: dd, type: sherman-dd, name: DD tank, hex: B7 }
        - { id: gun, type: 88mm, name: 88 mm gun, hex: E6 }
        - { id: pak, type: 75mm-anti-tank, name: 75 mm gun, hex: D3 }
        - { id: mg, type: heavy-machine-gun, name: Machine gun, hex: D8 }
    steps:
      - say: >-
          Now you are the Germans, in grey. You go first in each turn, so you get one shot at each wave while it is
          afloat. Every boat counts as **armoured**, with a defence of 8, whoever is in it.
        point: [B3, B5, B7]
        rule: "8.2"
      - say: >-
          The letter at the top of a counter is its **weapon class**. A is for armour-piercing guns, and I for infantry
          weapons, whose bullets cannot pierce armour. Which of your units is no use against the boats?
        point: [D3, E6, D8]
        rule: "6.2"
        choices:
          - { text: The 75 mm gun in D3, reply: "Its letter is A. It is made for armour, and doubled at close range." }
          - { text: The 88 mm gun in E6, reply: "Its letter is A, and it is the best gun that you have." }
          - {
              text: The machine gun in D8,
              right: true,
              reply: "Yes, its letter is I. The guns will show odds such as 4-1, which the next lesson explains. Higher is better.",
            }
      - say: >-
          A shot may find the wrong boat. On **1 or 2** it strikes the one that you chose; on **3 or 4**, the next to the
          west; on **5 or 6**, the next to the east. **Click the 88, then the boat in B5**, and press **Fire**.
        point: [E6, B5]
        rule: "8.3"
        do: { type: fire, units: [gun], targets: [sappers] }
        dice: [{ face: 6, predict: 3 }, 5]
        slips:
          - {
              order: { type: fire, targets: [sappers] },
              say: "Use the 88 alone, and keep the other gun for a second shot. Tick only the 88 in the panel.",
            }
        wrong: Aim at the middle boat, in B5.
        after: >-
          It found the DD tank instead, and a second die settled the damage. Low dice hurt, and a DD tank lies so low in
          the water that it adds 2. The shot missed.
      - say: >-
          The riflemen are at the west end of the line, so a shot that strays west still strikes them. **Click the 75 mm
          gun, then B3**, and press **Fire**.
        point: [D3, B3]
        rule: "8.3"
        do: { type: fire, units: [pak], targets: [rifle] }
        dice: [{ face: 3, predict: likeliest }, 4]
        wrong: Aim at the boat on the end, in B3.
        after: The result DD has nothing to do with the tanks. It means **dispersed**, or shaken, as the stripes show. They must still land, but can do no more this turn.

  - side: german
    scenario:
      units:
        - { id: dd1, type: sherman-dd, name: DD tank 1, hex: B2 }
        - { id: sappers, type: engineer, name: Engineers, hex: B3 }
        - { id: dd2, type: sherman-dd, name: DD tank 2, hex: B5 }
        - { id: a, type: rifle, name: A Company, hex: B7 }
        - { id: b, type: rifle, name: B Company, hex: B8 }
        - { id: gun, type: 88mm, name: 88 mm gun, hex: E5 }
    steps:
      - say: >-
          You have one shot. The 88 always sinks a landing craft, but it can miss a DD tank. **Sink something for
          certain**, because both dice will be the worst that you could roll.
        until: allied.landing
        dice: [worst]
        puzzle:
          goal: [{ unit: [dd1, dd2, sappers, a, b], is: eliminated }]
          hint: Choose a boat that has no DD tank for a neighbour, on either side.
          solution: [{ type: fire, units: [gun], targets: [b] }]
        wrong: Nothing sank. A shot can strike the boat that you chose or either neighbour, so none of them may be a DD tank.
        after: Neither die could save it. When you are the British, put DD tanks beside the boats that you cannot spare.
