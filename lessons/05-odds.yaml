lesson: h-hour
name: The odds table
summary: Work out an attack, and read its result.
minutes: 5
scenario:
  turns: 2
  unitTypes: [../units/british.csv, ../units/german.csv]
  options: { navalPoints: 0 }
  start: { phase: allied.fire }
  map:
    terrain:
      - "w . . . . . . . w"
      - " . . . . . . . . w"
      - ". . . . . . . . ."
      - " . . . . . . . . ."
      - "w w . . . . . . t"

scenes:
  - scenario:
      units:
        - { id: tank, type: sherman, name: Sherman, hex: C2 }
        - { id: stug, type: stug, name: StuG, hex: C6 }
    steps:
      - say: >-
          Every attack is settled on this one table. Your attack against their defence gives the **odds**, which choose
          the column. One die chooses the row, and cover can add to it. **Low dice are good** for the attacker.
        show: table
        rule: "6.5"
      - say: >-
          **X** eliminates the target. **D** disperses it, so that it loses its next turn. **DD** disperses it too, but
          eliminates one that was dispersed already. A dash is a miss.
        show: table
        rule: "6.5"
      - say: >-
          The Sherman's attack is 10. Class A is **doubled against armour within half its range**, so here it is 20. The
          StuG's defence is 9. What are the odds?
        point: [C2, C6]
        show: table
        rule: "6.4"
        choices:
          - {
              text: 1-1,
              reply: "That would be 10 against 9. The Sherman is four hexes away, half its range of 8, so it is doubled.",
            }
          - { text: 2-1, right: true, reply: "Yes. 20 is twice 9 with a little over, and what is over is lost." }
          - { text: 3-1, reply: "That would take 27. Odds are always rounded in the defender's favour." }
      - say: "**Click the Sherman, then the StuG.** The panel does the sum and gives the chances. Then press **Fire**."
        point: C6
        rule: "6.1"
        do: { type: fire, units: [tank], targets: [stug] }
        dice: [{ face: 4, predict: 2 }]
        wrong: Click the Sherman, then the StuG, and press Fire.
        after: A 4 at 2-1 is a D, so the StuG is dispersed. The Sherman has fired, and so **cannot move** this turn.

  - scenario:
      units:
        - { id: tank, type: sherman, name: Sherman, hex: B2 }
        - { id: centaur, type: centaur, name: Centaur, hex: D2 }
        - { id: foe, type: grenadier, name: Grenadiers, hex: C6 }
        - { id: reserve, type: ost, turn: 2, enter: [E9] }
    steps:
      - say: >-
          Tanks are armoured, but men, guns and trucks are **soft** targets. Class A is halved against them, but class H (high explosive) is not. The
          Sherman has 10 A and the Centaur 13 H. What do they make together against the grenadiers?
        point: [B2, D2, C6]
        rule: "6.2"
        choices:
          - {
              text: "18",
              right: true,
              reply: "Yes: 5 and 13. Against a defence of 8 that is 2-1, where the Centaur alone has 1-1.",
            }
          - {
              text: "23",
              reply: "That is both at full strength. Solid shot is poor against men, so halve the Sherman.",
            }
          - { text: "33", reply: "Doubling is for armoured targets. Against men, halve the Sherman." }
      - say: >-
          A unit can be fired at only once in a phase, so make it count. **Click the grenadiers**, see that **both tanks
          are ticked** in the panel, and press **Fire**.
        point: C6
        rule: "6.1"
        do: { type: fire, units: [tank, centaur], targets: [foe] }
        dice: [{ face: 1, predict: 5 }]
        wrong: One tank alone gets worse odds, and there is no second shot. Tick both in the panel.
        after: A 1 at 2-1 is an X. In woods, a town or a marsh the die would have had 1 added, and they would have lived.

  - scenario:
      units:
        - { id: tank, type: sherman, name: Sherman, hex: C3 }
        - { id: centaur, type: centaur, name: Centaur, hex: B2 }
        - { id: commando, type: commando, name: Commandos, hex: D4 }
        - { id: sappers, type: engineer, name: Engineers, hex: E5 }
        - { id: marder, type: marder, name: Marder, hex: B6 }
        - { id: ost, type: ost, name: Infantry, hex: D6 }
        - { id: reserve, type: ost, turn: 2, enter: [E9] }
    steps:
      - say: >-
          **Eliminate both Germans** in this fire phase. Every die will be a 6, so only **4-1** will do. Each of your
          units fires once, and you choose who joins each attack by the ticks in the panel.
        until: allied.movement
        dice: [6]
        puzzle:
          goal: [{ unit: marder, is: eliminated }, { unit: ost, is: eliminated }]
          slips:
            - when: [{ unit: marder, is: unharmed }, { unit: tank, is: fired }]
              say: The Marder is armour, and only the Sherman makes 4-1 against it. Give it that job and no other.
            - when: [{ unit: ost, is: unharmed }, { unit: [centaur, commando, sappers], is: fired }]
              say: The infantry's defence is 5, so 4-1 takes 20. That is the Centaur, the commandos and the engineers together.
          hint: The Sherman alone is enough for the Marder. Everyone else is needed for the infantry.
          solution:
            - { type: fire, units: [tank], targets: [marder] }
            - { type: fire, units: [centaur, commando, sappers], targets: [ost] }
        wrong: The phase ended with a German still standing. You need two attacks, each at 4-1.
        after: Armour-piercing shot at the armour, and everything else at the men.
