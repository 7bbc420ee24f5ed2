lesson: h-hour
name: Naval and indirect fire
summary: Call on the ships, and plot a mortar shoot.
minutes: 5
scenario:
  turns: 3
  unitTypes: [../units/british.csv, ../units/german.csv]
  start: { phase: allied.fire }
  map:
    terrain:
      - "~ ~ ~ ~ ~ ~ ~ ~ ~"
      - " b b b b b b b b b"
      - ". . . . . . . . ."
      - " . w w . . . . . ."
      - ". . w . . . . . t"

scenes:
  - scenario:
      units:
        - { id: rifle, type: rifle, name: Riflemen, hex: B1 }
        - { id: foe, type: grenadier, name: Grenadiers, hex: D6 }
        - { id: pioneers, type: pioneer, name: Pioneers, hex: D6 }
    steps:
      - say: >-
          On turns 1, 3, 5 and so on, the warships give the British some points of attack: **50** here. They shell a
          whole hex, so it need only be in sight of the sea or of your men, and concealment is no shelter.
        rule: "7.5"
      - say: >-
          Shells fall on a hex, and are **shared** among all the units in it. There are two Germans in D6. What would 50
          points do there?
        point: D6
        rule: "7.4"
        choices:
          - { text: One attack of 50 on both, reply: "That is how direct fire works. Shells are divided." }
          - { text: An attack of 25 on each, right: true, reply: "Yes, with a die for each." }
          - { text: An attack of 50 on each, reply: "The points are shared out, and not repeated." }
      - say: >-
          First a die says whether the shells are on target. On **5 or 6** they fall one hex off, on friend or foe.
          **Click D6**, and press **Fire 50 points**.
        point: D6
        rule: "7.7"
        do: { type: naval, hex: D6, points: 50 }
        dice: [{ face: 2, predict: likeliest }, 3, 4]
        slips:
          - { order: { type: naval, hex: D6 }, say: "Give it all 50 points this time. Slide the control to the right." }
        wrong: There is nobody there. Click D6.
        after: One eliminated, and one dispersed. Never call the ships on a hex next to your own men.

  - scenario:
      options: { navalPoints: 0 }
      units:
        - { id: mortar, type: 3-inch-mortar, name: Mortars, hex: D1 }
        - { id: rifle, type: rifle, name: Riflemen, hex: B3 }
        - { id: gun, type: 88mm, name: 88 mm gun, hex: D7 }
        - { id: reserve, type: ost, turn: 3, enter: [E9] }
    steps:
      - say: >-
          Mortars (class M) lob their bombs over anything, if a friend can see the hex. The riflemen can see D7. **Click
          the mortars**, press **Plot indirect fire**, **click D7**, and confirm.
        point: [D1, D7]
        rule: "7.2"
        do: { type: plot, unit: mortar, hex: D7 }
        wrong: Plot on the gun's hex, D7.
        after: Nothing falls yet. A **plot** is written down in secret, and falls a whole turn later.
      - say: Which is the better target for a plot?
        rule: "7.3"
        choices:
          - { text: A tank, reply: "It will have driven off by then, and bombs are halved against armour." }
          - { text: A gun, right: true, reply: "Yes. A gun cannot move by itself, so it will still be there." }
      - say: Let the turn go by. If nobody could see D7 any longer, the bombs might stray or be lost.
        point: D7
        rule: "7.3"
        watch: []
        until: allied.fire
        dice: [{ face: 2, predict: 4 }]
        after: The 88 never had a line of sight to the mortars that destroyed it.

  - scenario:
      units:
        - { id: rifle, type: rifle, name: Riflemen, hex: B1 }
        - { id: foe, type: grenadier, name: Grenadiers, hex: D5 }
        - { id: gun, type: 50mm-anti-tank, name: 50 mm gun, hex: C8 }
        - { id: reserve, type: ost, turn: 3, enter: [E9] }
    steps:
      - say: >-
          The ships may **split** their 50 points between two attacks: click a target, and set the slider. **Eliminate both
          Germans.** Every die will be a 4: on target, but deadly only at 4-1.
        rule: "7.5"
        until: allied.movement
        dice: [4]
        puzzle:
          goal: [{ unit: foe, is: eliminated }, { unit: gun, is: eliminated }]
          slips:
            - when: [{ unit: [foe, gun], is: dispersed }]
              say: That was less than 4-1. Give each target four times its defence, which is at the bottom left of its counter.
          hint: The grenadiers' defence is 8, so they need 32 points. That leaves plenty for the gun.
          solution:
            - { type: naval, hex: D5, points: 32 }
            - { type: naval, hex: C8, points: 18 }
        wrong: A German is left, and the ships have finished. Points beyond 4-1 are wasted, so keep them for the other target.
        after: Just enough for each. Points that are not used are lost.
