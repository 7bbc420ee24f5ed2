# A farm road under a wooded ridge, from Scheuren down to the Olef. A game design, not a survey.
# . clear   w woods   t town   s stream
mat: snow
terrain:
  #  1       5         10        15
  - "w . . w w . . . w w . . . w . s" # A
  - " . . . . . . w . . . . w . . t s" # B
  - ". t . . . . . . t . . . . t t s" # C
  - " t t . . w . . . . . w . . t t s" # D
  - ". t . . . . . w . . . . . . . s" # E
  - " . . w . . . . . . w . . w . . s" # F
  - "w . w w . w w . w w w . . t t s" # G
  - " w w w w w w w w w w w w . t . s" # H
  - "w w w w w w w w w w w w w w . s" # I

elevation:
  - "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # A
  - " 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # B
  - "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # C
  - " 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # D
  - "0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # E
  - " 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 0" # F
  - "0 0 1 1 1 1 1 1 1 1 1 0 0 0 0 0" # G
  - " 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0 0" # H
  - "1 1 1 1 1 1 1 1 1 1 1 1 1 0 0 0" # I

roads:
  - [D1, D2, D3, E4, E5, E6, D6, D7, D8, C9, C10, D10, E11, E12, E13, D13, D14, D15, D16]
  - [E13, F13, G14, H14]

places:
  - { name: Scheuren, hex: C2, kind: town }
  - { name: Schleiden, hex: B15, kind: town }
  - { name: Bronsfeld, hex: H14, kind: town }
  - { name: The ridge, hex: H7 }
  - { name: The Olef, hex: F16, kind: water }
