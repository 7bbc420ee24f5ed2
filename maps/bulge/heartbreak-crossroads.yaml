# Forest, a cleared field of fire, and the bunker line behind its wire. A game design, not a survey.
mat: snow
terrain:
  - ". . . . . . . . . . . ." # A
  - " w . w w . . . w w . w w" # B
  - "w w w . w w . w w w w ." # C
  - " w . w w w . . w . w w w" # D
  - ". . . . . . . . . . . ." # E
  - " . . . . . . . . . . . ." # F
  - ". . . . . . . . . . . ." # G
  - " . w . w . . . w . . w ." # H
  - "w w . w w . t . w w . w" # I
  - " w w w . w . w w w . w w" # J
  - "w . w w w w . w . w w w" # K
roads:
  - [A7, B6, C7, D6, E7, F6, G7, H6, I7, J6, K7]
  - [I7, I8, H8, H9, H10]
wire:
  - E1-F1 E2-F1 E2-F2 E3-F2 E3-F3 E4-F3 E4-F4 E5-F4 E5-F5 E6-F5 E6-F6 E7-F6 E7-F7 E8-F7 E8-F8 E9-F8 E9-F9 E10-F9 E10-F10 E11-F10 E11-F11 E12-F11 E12-F12
