# The Monschau forest, a strip felled for a field of fire, and the bunker line. A game design, not a survey.
# . clear   w woods   t town   m marsh
mat: snow
terrain:
  #  1       5         10
  - "w w w w w . w w w w . ." # A
  - " w w w . w . w . t . w w" # B
  - ". w . . w w . . w w w w" # C
  - " w w w w w . w w . w w w" # D
  - ". . . . . . . . . . . ." # E
  - " . . . . . . . . . . . ." # F
  - ". . . . . . . . . . . ." # G
  - " w w . w w . w w w . w w" # H
  - "w w w w w w . w w w w w" # I
  - " m m w w w w w w . w w w" # J
  - "w m w w w . w w w w w w" # K

roads:
  - [K6, J6, I7, H6, G7, F6, E7, D6, C7, B6, A6]
  - [C1, C2, C3, C4, C5, C6, C7, C8, B8, B9, B10, A11, A12]

wire:
  - F1-G1 F1-G2 F2-G2 F2-G3 F3-G3 F3-G4 F4-G4 F4-G5 F5-G5 F5-G6 F6-G6 F6-G7
  - F7-G7 F7-G8 F8-G8 F8-G9 F9-G9 F9-G10 F10-G10 F10-G11 F11-G11 F11-G12 F12-G12

places:
  - { name: Wahlerscheid, hex: B9, kind: town }
  - { name: Monschau Forest, hex: I10 }
  - { name: The Westwall, hex: E3 }
