name: Last Attacks on Krinkelt
summary: Waves of infantry come out of the fog. Hold the edge of the village for one more day.
minutes: 35
turns: 10
sides: { allied: American }
map: ../../maps/bulge/last-attacks.yaml
unitTypes: [../../units/bulge.csv]
options: { stacking: 2, navalPoints: 0 }
modules:
  contacts:
    heading: east
    tables:
      - tables/last-attacks.yaml
      - tables/direction.yaml
    direction: direction
    timetable:
      - { turns: [1], grade: C, table: contact-c, hexes: [E7] }
      - { turns: [2, 6, 7], grade: A, table: contact-a, hexes: [E7] }
      - { turns: [5, 8], grade: B, table: contact-b, hexes: [E7] }
      - { turns: [1, 5, 9], grade: C, table: contact-c, hexes: [B3, E3, H3] }
      - { turns: [2, 8], grade: B, table: contact-b, hexes: [B3, E3, H3] }
      - { turns: [3, 6, 7], grade: A, table: contact-a, hexes: [B3, E3, H3] }
    # biome-ignore format: a line for each row of the map
    zone: [
      A6, A7, A8, A9, A10, A11, A12,
      B6, B7, B8, B9, B10, B11, B12,
      C6, C7, C8, C9, C10, C11, C12,
      D6, D7, D8, D9, D10, D11, D12,
      E6, E7, E8, E9, E10, E11, E12,
      F6, F7, F8, F9, F10, F11, F12,
      G6, G7, G8, G9, G10, G11, G12,
      H6, H7, H8, H9, H10, H11, H12,
      I6, I7, I8, I9, I10, I11, I12,
      J6, J7, J8, J9, J10, J11, J12,
      ]
    headquarters:
      - { side: allied, from: 2, to: 4, table: battalion-early }
      - { side: allied, from: 5, to: 7, table: battalion-middle }
      - { side: allied, from: 8, to: 10, table: battalion-late }
      - { side: german, from: 2, to: 4, table: enemy-early }
      - { side: german, from: 5, to: 7, table: enemy-middle }
      - { side: german, from: 8, to: 10, table: enemy-late }
    mix: { panther: 2, jagdpanzer: 1, vg-assault: 7, vg-squad: 5, lmg: 3, us-sherman: 2, us-m10: 2, us-quad-50: 2 }
    packages:
      - { id: incoming, name: Incoming shells, shells: 12 }
      - { id: rockets, name: Rockets, shells: 24 }
      - { id: panthers, name: Two Panthers, units: [panther, panther], at: [B12, G12] }
      - { id: tank-destroyer, name: Jagdpanzer, units: [jagdpanzer], at: [G12, B12] }
      - { id: assault, name: Assault in waves, units: [vg-assault, vg-assault, vg-assault] }
      - { id: probe, name: Probe, units: [vg-squad] }
      - { id: base-of-fire, name: Base of fire, units: [lmg], range: 3 }
      - { id: shermans, name: Two Shermans, units: [us-sherman, us-sherman], at: [C1, D1] }
      - { id: m10s, name: Two tank destroyers, units: [us-m10, us-m10], at: [G1, F1] }
      - { id: quads, name: Two Quad .50s, units: [us-quad-50, us-quad-50], at: [E1, F1] }
    routes:
      - { hexes: [B12, B11, C11, C10, C9, D8, D7, D6, C6, C5] }
      - { hexes: [G12, G11, G10, F9, F8, F7, F6, F5, F4] }
    priorities:
      - { do: fire-at-armour }
      - { do: withdraw-when-low }
      - { do: advance }
      - { do: fire-at-nearest }
    support:
      - { id: artillery, name: 105 mm howitzers, arm: artillery, attack: 20, missions: 5, needs: 3, handOff: cannon }
      - {
          id: mediums,
          name: 155 mm battalion,
          arm: artillery,
          attack: 28,
          splash: true,
          missions: 4,
          needs: 3,
          handOff: cannon,
        }
      - { id: cannon, name: Cannon company, arm: artillery, attack: 16, missions: 4, needs: 4 }
      - { id: battalion-mortars, name: 81 mm mortars, arm: mortars, attack: 12, missions: 4, needs: 4 }
      - { id: phosphorus, name: White phosphorus, arm: mortars, shell: smoke, attack: 8, missions: 2, needs: 4 }
      - { id: smoke, name: Smoke grenades, arm: company, shell: smoke, missions: 4, reach: 1 }
    ammunition:
      us-lmg: 5
      us-hmg: 6
      us-bazooka: 5
      us-mortars: 5
      us-sherman: 5
      us-m10: 5
      us-quad-50: 5
      panther: 5
      jagdpanzer: 5
      lmg: 5
    visibility:
      - { turn: 1, light: twilight, weather: fog }
      - { turn: 3, light: day }
    foxholes: [E7]

briefing:
  allied: |-
    19 December 1944. The panzers are shifting south, and have left Krinkelt to the Volksgrenadiers. Tonight the division goes back to the Elsenborn ridge, but only if the village lasts the day. Hold five of the six groups of houses on its edge at the end of turn 10.

    Fog hides everything beyond two hexes until it lifts, and no flare helps. Infantry will come out of it in waves. The few tanks keep to the two roads, stop short of the houses to shoot, and go home when their racks are nearly empty.

    One squad is out in a bunker between the roads, where it can call the guns early; bring it in if you would rather keep it. A hex holds only two units, and you can spare only one position, so retake at once what you lose. Battalion may send tanks, tank destroyers or anti-aircraft half-tracks.

    This is a game design based on the fighting, not a survey.
  german: |-
    19 December 1944. The fog gives you one more chance at Krinkelt. Hold two of the six groups of houses on its edge at the end of turn 10.

    Your attacks come by a timetable. Mass the assault squads against one end of the line. Tanks keep to their routes and their table of priorities.

    This is a game design based on the fighting, not a survey.

formations:
  - { id: hq, name: Headquarters, colour: "#e3dcc6" }
  - { id: platoon-1, name: 1st Platoon, colour: "#c2453a" }
  - { id: platoon-2, name: 2nd Platoon, colour: "#3f6fa8" }
  - { id: platoon-3, name: 3rd Platoon, colour: "#3f7d4e" }
  - { id: weapons, name: Weapons platoon, colour: "#d9b13b" }
  - { id: attached, name: Attached, colour: "#7d5ba6" }

units:
  - { id: captain, type: us-captain, name: Captain, formation: hq, hex: E2 }
  - { id: squad-1-1, type: us-squad, name: 1/1 Squad, formation: platoon-1, hex: B3 }
  - { id: squad-1-2, type: us-squad, name: 2/1 Squad, formation: platoon-1, hex: D2 }
  - { id: squad-1-3, type: us-squad, name: 3/1 Squad, formation: platoon-1, hex: C3 }
  - { id: squad-2-1, type: us-squad, name: 1/2 Squad, formation: platoon-2, hex: E3 }
  - { id: squad-2-2, type: us-squad, name: 2/2 Squad, formation: platoon-2, hex: E7 }
  - { id: squad-2-3, type: us-squad, name: 3/2 Squad, formation: platoon-2, hex: F2 }
  - { id: squad-3-1, type: us-squad, name: 1/3 Squad, formation: platoon-3, hex: G3 }
  - { id: squad-3-2, type: us-squad, name: 2/3 Squad, formation: platoon-3, hex: H3 }
  - { id: squad-3-3, type: us-squad, name: 3/3 Squad, formation: platoon-3, hex: J2 }
  - { id: lmg-1, type: us-lmg, name: LMG 1, formation: weapons, hex: B3 }
  - { id: lmg-2, type: us-lmg, name: LMG 2, formation: weapons, hex: H3 }
  - { id: bazooka-1, type: us-bazooka, name: Bazooka 1, formation: weapons, hex: C3 }
  - { id: bazooka-2, type: us-bazooka, name: Bazooka 2, formation: weapons, hex: E3 }
  - { id: bazooka-3, type: us-bazooka, name: Bazooka 3, formation: weapons, hex: G3 }
  - { id: mortars, type: us-mortars, name: Mortars, formation: weapons, hex: E1 }
  - { id: hmg-1, type: us-hmg, name: HMG 1, formation: attached, hex: D2 }
  - { id: hmg-2, type: us-hmg, name: HMG 2, formation: attached, hex: J2 }

markers:
  - { kind: fort, hex: E7, defence: 12, name: The outpost }

objectives:
  - { hex: B3, points: 3, holder: allied, name: The sawmill }
  - { hex: D2, points: 3, holder: allied, name: The presbytery }
  - { hex: E3, points: 3, holder: allied, name: The inn }
  - { hex: G3, points: 3, holder: allied, name: The wash-house }
  - { hex: H3, points: 3, holder: allied, name: The stables }
  - { hex: J2, points: 3, holder: allied, name: The last house }

victory:
  thresholds:
    allied: { marginal: 15, tactical: 15, decisive: 18 }
    german: { marginal: 12, tactical: 9, decisive: 3 }
