# The stone houses of Krinkelt, which run into Rocherath at the church. A game design, not a survey.
# . clear   w woods   t town   s stream
mat: snow
terrain:
  #  1       5         10
  - ". . w . . t t . t t . ." # A
  - " . . . t t . t t t t . ." # B
  - ". w . . t t t t . t . w" # C
  - " . . t t t t t t . t . ." # D
  - ". t t t t t t t t t . ." # E
  - " . . t . t t . t t . w ." # F
  - "w . . t t . t t . . . ." # G
  - " . . . . t t . t . t . ." # H
  - ". s s . . t . . . . . w" # I
  - " s . s s . . t . . w . ." # J

roads:
  - [A10, B9, B8, C8, D7, E7, F6, G7, H6, I6, J5]
  - [B8, B7, B6, C6, D5, E5, E4, E3, E2, E1]
  - [B9, C10, D10, E10, F9, G9, H8, I9, J9]
  - [E4, F3, G4, G5, F5, F6]
  - [G7, G8, G9]

places:
  - { name: Rocherath, hex: A6, kind: town }
  - { name: Krinkelt, hex: G7, kind: town }
  - { name: The church, hex: C8 }
  - { name: The graveyard, hex: D9 }
