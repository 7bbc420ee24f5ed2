# Small fields round a village, south of the American beaches. A game design, not a survey.
# ~ sea   b beach   ^ bluff   . clear   w woods   t town   s stream   m marsh
terrain:
  #  1       5         10
  - ". . . . . . . . . . . . ." # A
  - " . . w . . . . . . . . . ." # B
  - ". . . . . . . . . w . . ." # C
  - " . . . . . . . . . . . . ." # D
  - ". . . . w . . . . . t . ." # E
  - " . t . . . . t . . . w . ." # F
  - ". . w . . . t w . . . . ." # G
  - " . . . . . . . . . . . . ." # H
  - ". . . . . . . . . . . w ." # I
  - " . . . w . . . . . . . . ." # J
  - ". . . . . . . . . . . . ." # K

roads:
  - [A7, B7, C7, D7, E7, F7, G7, H7, I7, J7, K7]
  - [F1, F2, F3, F4, F5, F6, F7, F8, F9, F10, E11, E12, E13]

hedges:
  - A3-A4 A4-B3 A6-A7 A6-B6 A9-A10 A9-B9 A11-B11 A12-B11 A12-B12 A13-B12 A13-B13
  - B1-C1 B1-C2 B2-C2 B2-C3 B3-B4 B3-C3 B3-C4 B4-C5 B5-B6 B5-C5 B5-C6 B6-C6 B6-C7 B7-C8 B8-B9 B8-C8 B8-C9 B9-C10 B10-B11 B10-C10 B10-C11 B11-C11
  - C2-C3 C3-D2 C4-C5 C5-D4 C6-C7 C7-D6 C8-C9 C9-D8 C11-C12 C11-D11 C12-D11 C12-D12 C13-D12 C13-D13
  - D1-E1 D1-E2 D2-D3 D2-E3 D3-E3 D3-E4 D4-D5 D4-E4 D4-E5 D5-E5 D6-D7 D6-E6 D6-E7 D7-E8 D8-D9 D8-E8 D8-E9 D9-E10 D10-D11 D10-E10 D10-E11 D11-E11
  - E2-F2 E3-E4 E3-F2 E3-F3 E5-E6 E6-F5 E8-E9 E8-F7 E8-F8 E10-E11 E11-F11 E12-F11 E12-F12 E13-F12 E13-F13
  - F1-G1 F1-G2 F2-G2 F2-G3 F3-G3 F3-G4 F4-G5 F5-G5 F5-G6 F6-G6 F6-G7 F7-G8 F8-G8 F8-G9 F9-G10 F10-F11 F10-G10 F10-G11 F11-G11
  - G3-G4 G3-H3 G5-H5 G6-G7 G6-H5 G6-H6 G7-G8 G7-H6 G9-G10 G9-H9 G11-G12 G12-H11 G12-H12 G13-H12 G13-H13
  - H1-I1 H1-I2 H2-H3 H2-I2 H2-I3 H3-I3 H3-I4 H4-H5 H4-I5 H5-I5 H6-H7 H7-I8 H8-H9 H8-I8 H8-I9 H9-I9 H9-I10 H10-I11 H11-H12 H11-I11 H11-I12
  - I3-I4 I3-J3 I5-I6 I6-J5 I6-J6 I7-I8 I7-J6 I8-J7 I9-I10 I10-J9 I11-I12 I12-J11 I12-J12 I13-J12 I13-J13
  - J1-K1 J1-K2 J2-J3 J2-K2 J2-K3 J3-K3 J3-K4 J4-K4 J4-K5 J5-J6 J5-K6 J7-J8 J8-K8 J8-K9 J9-J10 J9-K9 J9-K10 J10-K11 J11-J12 J11-K11 J11-K12
  - K4-K5 K8-K9 K11-K12

wire:
  - D5-E6 D9-E9
  - F4-G4 F9-G9

places:
  - { name: Sainte-Anne, hex: G7, kind: town }
  - { name: Les Aulnes, hex: F2, kind: town }
  - { name: La Lande, hex: E11, kind: town }
