campaign: h-hour
name: The Bulge
summary: Lead one American rifle company through seven battles in the snow, from the Westwall to Krinkelt and back.
story: |-
  December 1944. Your company of the 9th Infantry learned its trade in Normandy and at Brest, and has had six quiet weeks in the Schnee Eifel to fill its ranks. Most of it is as good as it will ever be.

  Now the division is to attack towards the Roer dams. Nobody has noticed two panzer armies gathering in the woods to the south. Every veteran that you lose in the next four weeks will be replaced, if at all, by a man off a lorry.

force:
  name: The company
  least: 10
  units:
    - { id: captain, experience: veteran }
    - { id: squad-1-1, experience: veteran }
    - { id: squad-1-2, experience: veteran }
    - { id: squad-1-3 }
    - { id: squad-2-1, experience: veteran }
    - { id: squad-2-2, experience: veteran }
    - { id: squad-2-3 }
    - { id: squad-3-1, experience: veteran }
    - { id: squad-3-2 }
    - { id: squad-3-3 }
    - { id: lmg-1, experience: veteran, price: 4 }
    - { id: lmg-2, experience: veteran, price: 4 }
    - { id: bazooka-1, experience: veteran, price: 4 }
    - { id: bazooka-2, experience: veteran, price: 4 }
    - { id: bazooka-3, price: 4 }
    - { id: mortars, experience: veteran, price: 4 }

experience:
  green: { attack: -1, defence: -1 }
  veteran: { attack: 1, defence: 1 }
prices: { replacement: 6, line: 3, veteran: 8 }

missions:
  - scenario: ../scenarios/bulge/heartbreak-crossroads.yaml
    date: 13 December 1944
    story: Snow slides off the branches and down every collar. There is to be no bombardment, so as not to wake anybody.
    attempts:
      - {}
      - story: Back to the wire, which the Germans have mended. The signallers have laid a line, so the howitzers will now hear you, however the radios behave.
        betterCalls: 2
      - story: One more try, by night. The Germans have left their back line unwatched and gone in to get warm. You will see two hexes, and so will they. The line to the howitzers still works.
        betterCalls: 2
        light: night
        unmarked: [B]
    won: The crossroads is yours, with its concrete and its stoves. The men have one warm night. In the morning there is gunfire far to the south, and it does not stop.
    lost: Another company finds a way through in the end. Yours is still thawing its feet when the order comes to give it all back and march south.
  - scenario: ../scenarios/bulge/purple-heart-corner.yaml
    date: 17 December 1944
    story: The company marches back the way it came, against a stream of men who say that there is nobody left behind them.
    won: Daylight shows burnt tanks along both roads. The last trucks of the division have got through behind you, and what is left of the company may follow them.
    lost: The tanks go over the foxholes and on towards the church tower. The company comes back to Krinkelt in twos and threes.
  - scenario: ../scenarios/bulge/cat-and-mouse.yaml
    date: 18 December 1944
    story: Nobody has slept for two nights. The only light comes from burning barns, and every engine may be anybody's.
    won: Towards dawn the engines fall silent. The bazooka men go from cellar to cellar, comparing scores.
    lost: Half of Krinkelt has changed hands, and it takes the regiment's last reserve to win back a few streets.
  - scenario: ../scenarios/bulge/last-attacks.yaml
    date: 19 December 1944
    story: The word is not to be "retreat". The company will walk to the rear after dark, and until then it will stay where it is.
    won: At dusk the company files out by a farm track, in good order and with its wounded. The Germans never take the Elsenborn ridge.
    lost: The company leaves early and under fire, without its kitchen or its bedrolls. The ridge holds, though that is others' doing.
  - scenario: ../scenarios/bulge/hill-629.yaml
    date: 30 December 1944
    story: After ten days in holes on the ridge, the old hands have nearly learned the new men's names.
    won: From the top you can see the roads of Büllingen, and the traffic on them is all going east.
    lost: The rearguard keeps its hill until it chooses to leave. In the morning a patrol finds warm ashes and nobody there.
  - scenario: ../scenarios/bulge/schoeneseiffen.yaml
    date: 2 January 1945
    story: The wind has nothing to stop it up here. Bed sheets from the last village have been cut into capes.
    won: The company sleeps under German roofs, or what the tanks have left of them.
    lost: The attack freezes on the plateau. Another battalion goes round by the north, and is given the credit.
  - scenario: ../scenarios/bulge/road-to-schleiden.yaml
    date: 5 January 1945
    story: One more valley, says the colonel, and then the division will rest. He has said so before.
    attempts:
      - {}
      - story: The company fell back to Scheuren for the night, and the Germans have crept into their holes again. It is all to do once more.
      - story: Battalion can give you one more day. After that the job goes to somebody else.
    won: The leading squad comes down the hill into Schleiden, and sits on the first doorstep that it finds.
    lost: Schleiden is in sight, and stays there. The company is relieved on the ridge.

verdicts:
  - wins: 7
    name: A legend of the regiment
    story: The company did everything that it was asked, in the worst winter of the war. Recruits will be told about it for as long as there is a 9th Infantry.
  - wins: 5
    name: A unit citation
    story: The company held when holding mattered, and then went forward again. There is a blue ribbon for everyone, though few who wear it were at Wahlerscheid.
  - wins: 3
    name: Duty done
    story: The company won some ground and lost some, and is still a company. The histories will give it a line.
  - wins: 0
    name: Fought out
    story: The battle has been won, but by others. The company goes into reserve to be built again from its clerks and its cooks.
