import type { ReactElement } from 'react';
import { baseTool, battleTool, hasBases, needBattle, setGame } from '../../design/battle.ts';
import { boardOf } from '../../design/sketch.ts';
import { LOOK } from '../../design/tools.ts';
import { MOST_REINFORCEMENTS, QUICK_GAMES, type QuickRules } from '../../scenario/quick-schema.ts';
import { isFoot, SIDES, type Side } from '../../scenario/vocabulary.ts';
import { GAME_NAMES } from '../../words/modules/quick.ts';
import { typeName } from '../modules/contacts/words.ts';
import { useEditing } from './editing.ts';
import { ChoiceField, Group, HexesButton, NumberField } from './fields.tsx';
import { TypeAdder } from './TypeAdder.tsx';
import { TypeChips } from './TypeChips.tsx';

const LISTS = { centre: 'The centre', fuel: 'Fuel dumps', kits: 'Aid kits' } as const;

/** 18.13 */
function Reinforcements({ side, ids }: { side: Side; ids: readonly string[] }): ReactElement {
  const { design, edit } = useEditing();
  const name = design.sides[side];
  return (
    <Group title={`${name} reinforcements, by the face of a die`} field={`reinforcements.${side}`}>
      <TypeChips
        ids={ids}
        labelOf={(id, place) => `${place + 1}: ${typeName(design, id)}`}
        onRemove={(place) => edit((sheet) => needBattle(sheet).reinforcements[side].splice(place, 1))}
      />
      {ids.length < MOST_REINFORCEMENTS && (
        <TypeAdder
          label={`Add a face to the ${name} die`}
          fits={(type) => type.side === side && isFoot(type.kind)}
          add={(sheet, id) => needBattle(sheet).reinforcements[side].push(id)}
        />
      )}
    </Group>
  );
}

/** Section 18. It is shown only while the design is a quick battle. */
export function BattlePart(): ReactElement {
  const { design, edit, attend } = useEditing();
  const rules = design.modules.quick as QuickRules;
  const { game, orders, strength, bases, code } = rules;
  const hexesButton = (field: keyof typeof LISTS): ReactElement => (
    <HexesButton
      tool={battleTool(field)}
      name={LISTS[field]}
      hexes={rules[field]}
      onClear={() => edit((sheet) => needBattle(sheet)[field].splice(0))}
    />
  );
  return (
    <>
      <div className="field-row" data-field="game">
        <ChoiceField
          label="Game"
          value={game}
          options={QUICK_GAMES.map((it) => [it, GAME_NAMES[it]])}
          set={(sheet, next) => {
            setGame(sheet, boardOf(design), next);
            attend({ tool: LOOK });
          }}
        />
        <NumberField
          label="Orders a turn"
          value={orders}
          least={1}
          most={20}
          set={(sheet, next) => Object.assign(needBattle(sheet), { orders: next })}
        />
      </div>
      {code && <p className="quiet">This is the battle {code}. Once changed, it has no code.</p>}
      <Group title="On the map" field="bases">
        {game === 'crossroads' && hexesButton('centre')}
        {hasBases(game) &&
          SIDES.map((side) => (
            <HexesButton
              key={side}
              tool={baseTool(side)}
              name={`${design.sides[side]} ${game === 'flag' ? 'flag' : 'supply dump'}`}
              hexes={bases && [bases[side]]}
            />
          ))}
        {game === 'demolition' && (
          <NumberField
            label="Damage that destroys a supply dump"
            value={strength}
            least={1}
            most={99}
            set={(sheet, next) => Object.assign(needBattle(sheet), { strength: next })}
          />
        )}
        {hexesButton('fuel')}
        {hexesButton('kits')}
      </Group>
      {SIDES.map((side) => (
        <Reinforcements key={side} side={side} ids={rules.reinforcements[side]} />
      ))}
    </>
  );
}
