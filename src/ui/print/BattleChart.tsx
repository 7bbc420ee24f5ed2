import type { ReactElement } from 'react';
import { BARRAGE_RANGE, ON_TARGET } from '../../modules/quick/barrage.ts';
import { rulesOf } from '../../modules/quick/battle.ts';
import { BLAST_DAMAGE } from '../../modules/quick/blasts.ts';
import { POINTS_TO_WIN } from '../../modules/quick/games.ts';
import { inRuns } from '../../scenario/die-table.ts';
import type { QuickGame } from '../../scenario/quick-schema.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { SIDES, type Side } from '../../scenario/vocabulary.ts';
import { GAME_NAMES } from '../../words/modules/quick.ts';
import { AT_TIME, GAME_RULES } from '../../words/modules/quick-score.ts';
import { counted } from '../../words/terms.ts';
import { shortened } from '../counters/lettering.ts';
import { typeName } from '../modules/contacts/words.ts';
import { facesWhere } from './chart-tables.ts';
import { Topic } from './Topic.tsx';

interface Props {
  readonly scenario: Scenario;
}

const AIMS: Record<QuickGame, (strength: number) => string> = {
  annihilation: () => 'A side that loses its commander loses the game.',
  flag: () =>
    'Foot takes the enemy’s flag by entering its hex, and wins by reaching its own back edge. The bearer cannot ride, and drops the flag if eliminated. Its owner’s foot sends a dropped flag home.',
  crossroads: () =>
    `At the end of each turn, a side alone in the centre scores a point. The first to ${POINTS_TO_WIN} wins.`,
  demolition: (strength) =>
    `Do ${strength} damage to the enemy’s supply dump. Shoot it as fuel: a hit does 1, or 3 from class A or H. A blast does ${BLAST_DAMAGE}.`,
};

export function Orders({ scenario }: Props): ReactElement {
  return (
    <Topic title="Sequence of play" rule="18.2, 18.3">
      <p>
        The side with the higher die goes first in every turn. In its turn a side gives orders to up to{' '}
        <b>{counted(rulesOf({ scenario }).orders, 'unit')}</b>.
      </p>
      <p>
        Each may move, and then fire, assault, overrun, shoot at a dump, call the barrage, heal or unload. A unit
        attacks alone. There is no opportunity fire and no plotting.
      </p>
    </Topic>
  );
}

export function Wounds(): ReactElement {
  return (
    <Topic title="Wounds" rule="18.4">
      <p>
        A dispersed unit moves half as far, attacks at <b>+1</b>, and does not recover by waiting. A medic heals a
        neighbour, but not himself or a vehicle. A kit heals a unit that enters its hex, and is used up.
      </p>
    </Topic>
  );
}

function reinforcementWords(scenario: Scenario, side: Side): string {
  const ids = rulesOf({ scenario }).reinforcements[side];
  const facesOf = (id: string): string => inRuns(ids.flatMap((it, below) => (it === id ? below + 1 : [])));
  const rows = [...new Set(ids)].map((id) => `${facesOf(id)}\u00a0${shortened(typeName(scenario, id))}`);
  return ids.length > 0 ? `d${ids.length}: ${rows.join('; ')}.` : 'has none.';
}

/** In place of the column for the landing. */
export function Battle({ scenario }: Props): ReactElement {
  const { game, strength } = rulesOf({ scenario });
  return (
    <div>
      <Topic title={GAME_NAMES[game]} rule={`${GAME_RULES[game]}, 18.9`}>
        <p>{AIMS[game](strength)} A side that is wiped out loses.</p>
        <p>
          After {counted(scenario.turns, 'turn')}, {AT_TIME[game]}.
        </p>
      </Topic>
      <Topic title="The barrage" rule="18.10">
        <p>
          Once a game, infantry or a commander calls it within <b>{BARRAGE_RANGE} hexes</b>, in sight or not. It is on
          target on <b>{facesWhere((die) => die >= ON_TARGET)}</b>, or else strays a hex: 1 north-east, and on
          clockwise.
        </p>
        <p>
          That hex takes <b>two hits</b> with no shelter. Three neighbours take one each: north-east, south-east and
          west on an odd die, and the others on an even.
        </p>
      </Topic>
      <Topic title="Fuel" rule="18.11">
        <p>
          It bars movement but not sight. A shot hits it on <b>4–6</b>, or <b>3–6</b> from the next hex, and one worse
          if dispersed. A hit or a blast explodes it: each hex round it takes <b>two hits</b>.
        </p>
      </Topic>
      <Topic title="Blasts" rule="18.12">
        <p>
          Shelter takes off one hit, on <b>4–6</b> in woods and <b>3–6</b> in a town. One hit disperses, and a second
          eliminates. Vehicles have no shelter, and armour takes one hit at most.
        </p>
      </Topic>
      <Topic title="Reinforcements" rule="18.13">
        <p>Each unit that reaches the enemy’s back edge earns one, once. It joins on its own back edge.</p>
        {SIDES.map((side) => (
          <p key={side}>
            <b>{shortened(scenario.sides[side])}</b> {reinforcementWords(scenario, side)}
          </p>
        ))}
      </Topic>
    </div>
  );
}
