/** Round figures, so that odds can be checked in the head. The shipped counters are in `units/`. */
const ROSTER = `
  rifle      allied  infantry   4  I     2   4   2  long-range
  sapper     allied  engineer   4  I     1   6   2
  mortar     allied  weapons    8  M     8   2   2
  gun        allied  gun       10  A     5   2   0
  howitzer   allied  gun       30  (H)  20   2   0  heavy
  tank       allied  armour    12  A     6   6   8
  dd         allied  armour    12  A     6   4   7  dd
  crab       allied  armour     8  A     6   6   7  flail
  avre       allied  armour    24  H     1  10   5  avre
  bobbin     allied  armour     0  C     0  10   5  bobbin
  bridger    allied  armour     0  C     0  10   5  bridgelayer
  sexton     allied  armour    24  (H)  18   6   8
  bren       allied  armour     2  I     2   3   9  carrier
  lorry      allied  truck      0  C     0   1  13  carrier
  grenadier  german  infantry   4  I     2   4   2  long-range
  pioneer    german  engineer   4  I     1   6   2
  mg         german  weapons    8  I     6   4   2
  werfer     german  weapons   12  M    12   2   2
  pak        german  gun       12  A     7   2   0
  flak       german  gun       12  H    10   2   0
  panzer     german  armour    12  A     6   6   8
  opel       german  truck      0  C     0   1  12  carrier`;

/** A sketch has these only if it uses them, since they change the format of its save. */
const MODULE_ROSTER = `
  patrol     allied  infantry   0  C     0   4   3  patrol
  guards     allied  infantry   8  I     4   4   3  elite
  captain    allied  weapons    4  I     2   4   3  commander
  sniper     allied  weapons    4  I    10   4   3  sniper
  vickers    allied  weapons    8  I     6   4   3
  medic      allied  weapons    0  C     0   4   2  medic
  major      german  weapons    4  I     2   4   3  commander`;

const typesIn = (roster: string) =>
  roster
    .trim()
    .split('\n')
    .map((line) => {
      const [id, side, kind, attack, weapon, range, defence, move, ...abilities] = line.trim().split(/\s+/);
      const figures = { attack: Number(attack), range: Number(range), defence: Number(defence), move: Number(move) };
      return { id, name: id, side, kind, class: weapon, ...figures, abilities };
    });

export const UNIT_TYPES = typesIn(ROSTER);
export const MODULE_TYPES = typesIn(MODULE_ROSTER);
