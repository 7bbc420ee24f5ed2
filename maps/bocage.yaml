# The country south of Gold beach, towards the Bayeux road. A game design, not a survey.
# ~ sea   b beach   ^ bluff   . clear   w woods   t town   s stream   m marsh
terrain:
  #  1       5         10
  - ". . . . . . . . . . . . . ." # A
  - " . . w . . . . . . . t . . ." # B
  - ". . . . . . . . . . . . . ." # C
  - " . . . . . . . . . . . . w ." # D
  - ". . . . . . . . w . . . . ." # E
  - " . . t . . . . . . . . . . ." # F
  - ". . w . . . . . . . . t . ." # G
  - " . . . . . . . . . . w . . ." # H
  - "s s . . . . . . . . . . . ." # I
  - " m s s . . . t t . . . . w ." # J
  - ". . . s s . t w . . . . w ." # K
  - " . . . . s . . . . . . . . ." # L

elevation:
  #  1       5         10
  - "0 0 0 0 0 0 0 0 0 0 0 0 0 0" # A
  - " 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # B
  - "0 0 0 0 0 0 0 0 0 0 0 0 0 0" # C
  - " 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # D
  - "0 0 0 0 0 0 0 0 0 0 0 0 0 0" # E
  - " 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # F
  - "0 0 0 0 0 0 0 0 0 0 0 0 0 0" # G
  - " 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # H
  - "0 0 0 0 0 0 0 0 0 0 1 1 0 0" # I
  - " 0 0 0 0 0 0 0 0 0 1 1 1 1 0" # J
  - "0 0 0 0 0 0 0 0 0 1 1 1 1 0" # K
  - " 0 0 0 0 0 0 0 0 0 0 1 1 0 0" # L

roads:
  - [A7, B7, C7, D7, E7, F7, G7, H7, I7, J7, K7, L7]
  - [A11, B11, C11, D11, E12, F11, G12, H11, I11, J10, J9, J8, J7]
  - [F1, F2, F3, F4, F5, F6, F7]
  - [J7, J6, J5, K5, K4, L3]

hedges:
  - A3-A4 A4-B3 A7-A8 A11-A12 A12-B11
  - B1-C1 B1-C2 B2-C2 B2-C3 B3-B4 B3-C3 B3-C4 B4-C4 B5-C5 B5-C6 B6-B7 B6-C6 B6-C7 B7-C8 B8-C8 B8-C9 B9-C9 B10-B11 B10-C10 B10-C11 B11-B12 B11-C12 B12-C12 B12-C13 B13-C13 B13-C14 B14-C14
  - C3-C4 C3-D3 C6-C7 C6-D6 C9-C10 C9-D9 C12-C13 C12-D12
  - D1-E1 D1-E2 D2-D3 D2-E3 D3-E3 D3-E4 D4-E5 D5-D6 D5-E5 D5-E6 D6-E6 D6-E7 D7-E8 D8-D9 D8-E8 D8-E9 D9-E9 D10-E10 D10-E11 D11-D12 D11-E11 D12-E12 D12-E13 D13-E13 D13-E14 D14-E14
  - E3-E4 E3-F3 E4-F3 E6-E7 E6-F6 E9-E10 E9-F9 E12-E13 E12-F12
  - F1-G1 F1-G2 F2-G2 F2-G3 F3-G3 F3-G4 F4-G5 F5-G5 F5-G6 F6-G6 F6-G7 F7-G8 F8-F9 F8-G8 F8-G9 F9-G9 F10-G10 F10-G11 F11-F12 F11-G11 F12-G12 F12-G13 F13-G13 F13-G14 F14-G14
  - G3-G4 G3-H3 G6-G7 G6-H6 G9-G10 G9-H9 G11-G12 G12-G13 G12-H12
  - H2-H3 H2-I3 H3-I3 H3-I4 H4-I4 H5-H6 H5-I5 H5-I6 H6-I6 H6-I7 H7-I8 H8-H9 H8-I9 H9-I10 H10-I10 H10-I11 H11-H12 H11-I12 H12-I12 H12-I13 H13-I14 H14-I14
  - I3-I4 I6-I7 I7-J6 I8-I9 I8-J7 I8-J8 I9-J8 I11-I12 I12-J11
  - J1-K1 J1-K2 J6-K7 J7-K8 J8-K8 J8-K9 J9-K9 J9-K10 J10-K10 J10-K11 J11-J12 J11-K11 J11-K12 J12-K12 J13-K13 J13-K14 J14-K14
  - K6-K7 K6-L6 K7-K8 K7-L6 K10-K11 K10-L10 K12-K13 K13-L12
  - L9-L10 L12-L13

wire:
  - D4-E4
  - F4-G4 F7-G7 F11-G12
  - H8-I8 H9-I9

places:
  - { name: Saint-Léger, hex: J8, kind: town }
  - { name: La Ferme, hex: F3, kind: town }
  - { name: Le Manoir, hex: G12, kind: town }
  - { name: Point 64, hex: K12 }
