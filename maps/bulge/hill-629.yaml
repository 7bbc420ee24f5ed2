# The valley of the Warche, and the wooded hill that hides Büllingen. A game design, not a survey.
# . clear   w woods   t town   s stream
mat: snow
terrain:
  #  1       5         10
  - ". t t . t t t . . t . ." # A
  - " . . . . . t . . . . w ." # B
  - "w . . . . . . . w . . ." # C
  - " s s . w . . . s s s . ." # D
  - ". . s s s s s s . . s s" # E
  - " . w . . . . . . . w . ." # F
  - "w w . w . . w . . . . w" # G
  - " w . . w w . . w . w . ." # H
  - ". . w . w w . . w w . w" # I
  - " . w w . . w . w w . w ." # J
  - ". . . w . . . . t t t ." # K

elevation:
  - "0 0 0 0 0 0 0 0 0 0 0 0" # A
  - " 0 0 0 0 0 0 0 0 0 0 0 0" # B
  - "0 0 0 0 0 0 0 0 0 0 0 0" # C
  - " 0 0 0 0 0 0 0 0 0 0 0 0" # D
  - "0 0 0 0 0 0 0 0 0 0 0 0" # E
  - " 0 0 0 0 0 0 0 0 0 0 0 0" # F
  - "0 0 0 1 1 1 1 1 0 0 0 0" # G
  - " 0 0 1 1 1 1 1 1 1 1 0 0" # H
  - "0 0 1 1 2 2 2 1 1 1 1 0" # I
  - " 0 0 1 1 1 1 1 1 1 1 0 0" # J
  - "0 0 0 1 1 1 1 0 0 0 0 0" # K

roads:
  - [A6, B6, C7, D6, E7, F7, F8, F9, G10, G11, H11, I12, J11, K11, K10, K9]
  - [A2, A3, A4, A5, A6, A7, A8, A9, A10]

places:
  - { name: Wirtzfeld, hex: A3, kind: town }
  - { name: The Warche, hex: E4, kind: water }
  - { name: Hill 629, hex: J5 }
  - { name: Büllingen, hex: K10, kind: town }
