import type { ReactElement } from 'react';
import type { HexId } from '../../hex/id.ts';
import type { Attack } from '../../rules/attack.ts';
import { isPlaced, stackIn, unitOf } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import type { Board, Hex } from '../../scenario/board.ts';
import { percent } from '../../words/terms.ts';
import type { Chance, Preview } from '../orders/preview.ts';
import { INKS } from './inks.ts';
import { Pointing, Region, Ring } from './shapes.tsx';
import { Tags } from './Tags.tsx';
import type { Tag } from './tag.ts';

type Marks<Kind extends Preview['kind']> = { board: Board; preview: Extract<Preview, { kind: Kind }> };

const hexesOf = (board: Board, ids: readonly (HexId | null)[]): Hex[] => ids.flatMap((id) => (id ? board.hex(id) : []));

function MoveMarks({ board, preview: { unit, path, exposure } }: Marks<'move'>): ReactElement {
  const firstShots = new Map(
    exposure.toReversed().flatMap(({ hex, firers }) => firers.map((firer) => [firer.hex, hex])),
  );
  const tags = exposure.map(
    ({ hex, column }): Tag => ({ hex: board.hex(hex), text: `! ${column}`, ink: INKS.danger, place: 'brow' }),
  );
  return (
    <>
      {[...firstShots].map(([from, to]) => (
        <Pointing key={from} through={hexesOf(board, [from, to])} ink={INKS.danger} width={2} dashed />
      ))}
      <Pointing through={hexesOf(board, [unit.hex, ...path])} ink={INKS.friendly} width={5} short={0.42} />
      <Tags tags={tags} />
    </>
  );
}

function Chances({ position, chances }: { position: Position; chances: readonly Chance[] }): ReactElement {
  const { board } = position.scenario;
  const inkOf = (isBad: boolean): string => (isBad ? INKS.danger : INKS.friendly);
  const tags = chances.map(({ hex, chance, isBad }): Tag => {
    return {
      hex: board.hex(hex),
      text: `${isBad ? '! ' : ''}${percent(chance)}`,
      ink: inkOf(isBad),
      place: stackIn(position, hex).length > 0 ? 'brow' : 'middle',
    };
  });
  return (
    <>
      {chances.map(({ hex, chance, isBad }) => (
        <Ring key={hex} hex={board.hex(hex)} ink={inkOf(isBad)} width={1.5 + 4 * chance} dashed={isBad} />
      ))}
      <Tags tags={tags} />
    </>
  );
}

/** The odds against the firer's own units are flagged. */
function Splash({ board, preview: { falls, attacks } }: Marks<'shells'>): ReactElement {
  const tags = falls.slice(1).flatMap(({ hex, friends }): Tag[] => {
    const column = attacks.find((it) => it.hex === hex)?.column;
    return friends.length > 0 && column
      ? [{ hex: board.hex(hex), text: `! ${column}`, ink: INKS.danger, place: 'brow' }]
      : [];
  });
  return (
    <>
      {falls.map(({ hex, friends }, index) => (
        <Ring
          key={hex}
          hex={board.hex(hex)}
          ink={INKS.danger}
          width={index === 0 || friends.length > 0 ? 4.5 : 2.5}
          dashed={index > 0}
        />
      ))}
      <Tags tags={tags} />
    </>
  );
}

export function AttackMarks({ position, attack }: { position: Position; attack: Attack }): ReactElement {
  const { board } = position.scenario;
  const firers = attack.shares.flatMap(({ unit }) => (unit ? unitOf(position, unit) : [])).filter(isPlaced);
  return (
    <>
      <Ring hex={board.hex(attack.hex)} ink={INKS.danger} width={4.5} />
      {[...new Set(firers.map(({ hex }) => hex))].map((hex) => (
        <Pointing
          key={hex}
          through={hexesOf(board, [hex, attack.hex])}
          ink={INKS.danger}
          width={3}
          dashed={attack.manner === 'indirect'}
        />
      ))}
    </>
  );
}

/** A preview, drawn on the map. */
export function PreviewMarks({ position, preview }: { position: Position; preview: Preview }): ReactElement {
  const { board } = position.scenario;
  switch (preview.kind) {
    case 'move':
      return <MoveMarks board={board} preview={preview} />;
    case 'blast':
      return (
        <>
          <Region hexes={hexesOf(board, preview.hexes)} wash="#f07f2247" ink={INKS.danger} />
          <Ring hex={board.hex(preview.arrow[1])} ink={INKS.danger} width={4.5} />
          <Pointing through={hexesOf(board, preview.arrow)} ink={INKS.danger} width={3} />
          <Chances position={position} chances={preview.chances} />
        </>
      );
    case 'landing':
      return (
        <>
          <Chances position={position} chances={preview.arrivals.map((it) => ({ ...it, isBad: it.hazard !== null }))} />
          <Pointing through={hexesOf(board, [preview.from, preview.aim])} ink={INKS.friendly} width={4} short={0.5} />
        </>
      );
    case 'deed':
      return (
        <>
          {hexesOf(board, preview.hexes).map((hex) => (
            <Ring key={hex.id} hex={hex} ink={INKS.work} width={3} dashed />
          ))}
          {preview.arrow[0] !== preview.arrow[1] && (
            <Pointing through={hexesOf(board, preview.arrow)} ink={INKS.work} width={4} />
          )}
        </>
      );
    case 'shells':
      if (preview.atOnce) return <Splash board={board} preview={preview} />;
      return (
        <Chances position={position} chances={preview.falls.map((it) => ({ ...it, isBad: it.friends.length > 0 }))} />
      );
    case 'attack':
      return (
        <>
          <AttackMarks position={position} attack={preview.attack} />
          {[...new Set(preview.exits)].map((exit) => (
            <Pointing
              key={exit}
              through={hexesOf(board, [preview.attack.hex, exit])}
              ink={INKS.friendly}
              width={4}
              short={0.2}
            />
          ))}
        </>
      );
  }
}
