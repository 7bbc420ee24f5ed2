# Pasture between Rocherath and the forest, where two forest roads meet. A game design, not a survey.
# . clear   w woods   t town   s stream
mat: snow
terrain:
  #  1       5         10
  - ". . w . . . . . . w w w w" # A
  - " . . . . . w . . . . w w w" # B
  - ". . . . . . . . w . w w w" # C
  - " . . w . . t . . . . w w w" # D
  - "t . . . . . . . . . . w w" # E
  - " t . . . . . . . . . w w w" # F
  - "t . . w . . . . . . w w w" # G
  - " . . . . . . . s s . w w w" # H
  - ". . t . . w . s . s w w w" # I
  - " . . . . s s s . . s w w w" # J

roads:
  - [B13, B12, C12, C11, C10, D9, D8, E8, E7, E6, E5, E4, E3, F2, F1]
  - [H13, H12, H11, G11, G10, F9, F8, F7, E7]
  - [A6, B6, C6, D6, E6, F6, G7, H6, I6, J6]

places:
  - { name: Rocherath, hex: F1, kind: town }
  - { name: Lausdell, hex: F5 }
  - { name: Krinkelt Forest, hex: E12 }
