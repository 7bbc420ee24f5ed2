campaign: h-hour
name: Two Days in Normandy
summary: Land on Gold Beach, then lead whatever is left of the Green Howards and their tanks into the bocage.
story: |-
  The plan gives 50 Division until nightfall to reach the Bayeux road. Nobody who has seen the air photographs of the country behind the beach expects it to be so quick.

  You command the whole landing on the first day. Fourteen of its units go inland on the second, and the roster shows which. Any that you lose on the beach must be replaced out of the points that you earn there, or done without.

force:
  name: The Green Howards' group
  least: 8
  # Each has its id in Bocage, and its alias on Gold Beach.
  units:
    - { id: a-coy, alias: [howards-a] }
    - { id: troop1, alias: [dd3], price: 10 }
    - { id: sappers1 }
    - { id: b-coy, alias: [howards-b] }
    - { id: troop2, alias: [dd4], price: 10 }
    - { id: sappers2 }
    - { id: c-coy, alias: [howards-c] }
    - { id: troop3, alias: [sherman2], price: 10 }
    - { id: d-coy, alias: [howards-d] }
    - { id: firefly, alias: [firefly2], price: 12 }
    - { id: vickers }
    - { id: mortars, alias: [mortar2] }
    - { id: reserve, alias: [yorks-c] }
    - { id: carriers, alias: [carrier2] }

# A rifle company attacks with only 2, so green men lose nothing there.
experience:
  green: { attack: 0, defence: -1 }
  veteran: { attack: 1, defence: 1 }
prices: { replacement: 6, line: 4, veteran: 10 }

missions:
  - scenario: ../scenarios/gold-beach.yaml
    date: 6 June 1944
    story: The sea is rough and the tide is running ahead of its tables. Through the smoke of the bombardment, the first boats can just make out the lighthouse.
    won: By dusk the guns along the coast are silent, and lorries are nose to tail through the gaps in the mines. The Green Howards brew tea in an orchard and count heads.
    lost: Night finds the brigades hardly off the sand, with the wounded lying under the sea wall. The advance will go on tomorrow all the same, because it must.
  - scenario: ../scenarios/bocage.yaml
    date: 7 June 1944
    story: The swimming tanks have dropped their screens, and a reserve company has come over from the East Yorkshires. At first light the group forms up in a sunken lane, facing south.
    won: Saint-Léger is behind you and the Bayeux road is cut. It has taken a day to go as far as a man might stroll before breakfast.
    lost: The hedges have swallowed the attack. The group digs in where it stands, and listens to tracked vehicles arriving on the other side.

verdicts:
  - wins: 2
    name: On the Bayeux road
    story: The beach is out of the enemy's reach and the first town in France is there for the taking. It is all that the plan asked, and only a day late.
  - wins: 1
    name: A foothold
    story: The division is ashore to stay, but with little room behind it. What two days did not take will now cost weeks.
  - wins: 0
    name: Backs to the sea
    story: Every yard of the beachhead is under fire, and the panzers are on their way. Others will have to break out of it.
