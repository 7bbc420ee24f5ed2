# The east edge of Krinkelt, and the fields that run from it to the forest. A game design, not a survey.
# . clear   w woods   t town   s stream
mat: snow
terrain:
  #  1       5         10
  - ". t . . . . . . . w w w" # A
  - " t t t . . . w . . w w w" # B
  - ". t t . . . . . . . w w" # C
  - " t t . . . . . . . w w w" # D
  - "t t t . . . . . w . w w" # E
  - " t t . . . . . . . . w w" # F
  - ". t t . . s s . . . w w" # G
  - " t t t . s . s s . w w w" # H
  - ". t . . s . . . s w w w" # I
  - " . t . s . . w . s s w w" # J

roads:
  - [B12, B11, C11, C10, C9, D8, D7, D6, C6, C5, C4, C3, C2, C1]
  - [G12, G11, G10, F9, F8, F7, F6, F5, F4, G4, G3, G2, G1]
  - [A2, B2, C2, D2, E2, F2, G2, H2, I2, J2]

places:
  - { name: Krinkelt, hex: F1, kind: town }
  - { name: Krinkelt Forest, hex: E11 }
  - { name: Enkelberg brook, hex: H7, kind: water }
