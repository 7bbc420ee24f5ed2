import { memo, type ReactElement } from 'react';
import { isPlaced, unitOf } from '../../rules/lookup.ts';
import type { Position } from '../../rules/state.ts';
import { INKS } from './inks.ts';
import { AttackMarks } from './PreviewMarks.tsx';
import { Pointing, Ring } from './shapes.tsx';
import { Tags } from './Tags.tsx';
import type { Tag } from './tag.ts';

function UnderWay({ position }: { position: Position }): ReactElement | null {
  const { board } = position.scenario;
  const [top] = position.state.pending;
  if (!top || top.kind === 'move') return null;
  if ('attack' in top) return <AttackMarks position={position} attack={top.attack} />;
  if (!('unit' in top))
    return 'hex' in top && top.hex ? <Ring hex={board.hex(top.hex)} ink={INKS.danger} width={4} dashed /> : null;
  const unit = unitOf(position, top.unit);
  if (!isPlaced(unit)) return null;
  if (top.kind === 'landing' && unit.status === 'afloat') {
    return <Pointing through={[board.hex(unit.hex), board.hex(top.hex)]} ink={INKS.friendly} width={4} short={0.2} />;
  }
  return <Ring hex={board.hex(unit.hex)} ink={top.kind === 'clearing' ? INKS.work : INKS.danger} width={4.5} />;
}

/** Whatever is under way, and the plots that the viewer knows of. */
export const Situation = memo(function Situation({ position }: { position: Position }): ReactElement {
  const { board } = position.scenario;
  const plots = [...new Set(position.state.units.flatMap(({ plot }) => plot ?? []))].map((hex) => board.hex(hex));
  return (
    <>
      {plots.map((hex) => (
        <Ring key={hex.id} hex={hex} ink={INKS.work} width={2.5} dashed />
      ))}
      <Tags tags={plots.map((hex): Tag => ({ hex, text: 'Plot', ink: INKS.work, place: 'brow' }))} />
      <UnderWay position={position} />
    </>
  );
});
