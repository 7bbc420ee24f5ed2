# The last of the forest, a bare plateau, and a street village on the far side. A game design, not a survey.
# . clear   w woods   t town   s stream
mat: snow
terrain:
  #  1       5         10
  - "w w w w . . . . . . . . ." # A
  - " w w w . . . w . . . t . ." # B
  - "w w w w . . . . . . t t ." # C
  - " w w w w . . . t . . t t ." # D
  - ". . w . . . . . . . t t t" # E
  - " w w w . . w . . . t t t ." # F
  - "w w w w . . . . w . . t ." # G
  - " w w w . s s . . . . t t ." # H
  - "w w w w s . s s . t . . ." # I
  - " w w w s . . . s . . . w ." # J

roads:
  - [F1, E2, E3, E4, E5, E6, D6, D7, E8, E9, E10, E11, E12, E13]
  - [A11, B11, C12, D11, E12, F11, G12, H11, I11, I10]

places:
  - { name: Schöneseiffen, hex: C12, kind: town }
  - { name: Schleiden Forest, hex: B2 }
  - { name: The lone farm, hex: D8 }
