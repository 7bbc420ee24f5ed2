# Fields round a farm and a hamlet, some days after the landings. A game design, not a survey.
# ~ sea   b beach   ^ bluff   . clear   w woods   t town   s stream   m marsh
terrain:
  #  1       5         10
  - ". . . . . . . . . . . . ." # A
  - " . w . . . . . . . . w . ." # B
  - ". . . . . . . . . . . . ." # C
  - " . . . . . w . . . . . . ." # D
  - ". . . . . . . . . . . w ." # E
  - " . w t . . . . . . . . . ." # F
  - ". . . . . . . . . t w . ." # G
  - " . . . . . . . . . . . . ." # H
  - ". . . . . w t . . . . . m" # I
  - " . . . . . t . . . . . s s" # J
  - ". w . . . . . . . . s s ." # K

roads:
  - [A7, B7, C7, D7, E7, F7, G7, H7, I7, J6, K6]
  - [A3, B3, C3, D3, E3, F3, G4, H4, I5, J5, J6]
  - [G7, G8, G9, G10, F10, F11, F12, F13]

hedges:
  - A4-A5 A4-B4 A9-A10 A9-B9
  - B1-C1 B1-C2 B2-C2 B2-C3 B3-B4 B3-C4 B4-C4 B4-C5 B5-C6 B6-C6 B6-C7 B7-C8 B8-B9 B8-C8 B8-C9 B9-C9 B9-C10 B10-C10 B11-C11 B11-C12 B12-C12 B12-C13 B13-C13
  - C3-C4 C6-C7 C6-D6 C9-C10 C9-D9 C12-D12 C13-D12 C13-D13
  - D1-E2 D2-D3 D2-E2 D2-E3 D3-E4 D4-E5 D5-D6 D5-E5 D5-E6 D6-E6 D6-E7 D7-E8 D8-D9 D8-E8 D8-E9 D9-E10 D10-E10 D10-E11 D11-D12 D11-E11 D11-E12
  - E3-E4 E4-F3 E6-E7 E6-F6 E9-E10 E9-F9 E11-E12 E12-F11 E12-F12 E13-F12 E13-F13
  - F1-G1 F1-G2 F2-F3 F2-G2 F2-G3 F3-F4 F3-G3 F4-G4 F4-G5 F5-F6 F5-G6 F6-G6 F6-G7 F7-G8 F8-F9 F8-G8 F8-G9 F9-G10 F10-G11 F11-G11 F11-G12
  - G3-G4 G3-H3 G6-G7 G6-H6 G9-H9 G10-G11 G10-H9 G10-H10 G11-G12 G12-H11 G12-H12 G13-H12 G13-H13
  - H1-I1 H1-I2 H2-H3 H2-I3 H3-I3 H3-I4 H4-I4 H5-H6 H5-I5 H5-I6 H6-I7 H7-I8 H8-H9 H8-I8 H8-I9 H9-I10 H10-I10 H10-I11 H11-I11 H11-I12 H12-H13 H12-I12 H12-I13
  - I3-I4 I4-J3 I6-I7 I6-J6 I7-I8 I7-J7 I10-I11 I10-J10 I12-I13
  - J1-K2 J2-K2 J2-K3 J3-J4 J3-K3 J3-K4 J4-K4 J4-K5 J5-K5 J5-K6 J6-J7 J6-K7 J7-K7 J7-K8 J8-K8 J8-K9 J9-J10 J9-K9 J9-K10
  - K1-K2 K5-K6 K9-K10

wire:
  - D4-E4
  - F7-G7 F9-G9
  - H6-I6

places:
  - { name: Le Mesnil, hex: J6, kind: town }
  - { name: La Cour, hex: F3, kind: town }
  - { name: Le Pressoir, hex: G10, kind: town }
