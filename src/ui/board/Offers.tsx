import { memo, type ReactElement, useMemo } from 'react';
import type { Position } from '../../rules/state.ts';
import type { Board } from '../../scenario/board.ts';
import type { Offer } from '../orders/offers.ts';
import { INKS } from './inks.ts';
import { Region, Ring } from './shapes.tsx';
import { Tags } from './Tags.tsx';
import { placeIn, type Tag } from './tag.ts';

const TAG_INKS: Record<Offer['look'], string> = {
  move: INKS.light,
  place: INKS.danger,
  target: INKS.danger,
  shell: INKS.danger,
  work: INKS.work,
};

/** The share of a hex that can be lit without bleaching what runs along its sides. */
const INSIDE_THE_HEDGES = 0.82;

const isSingledOut = ({ look, tag }: Offer): boolean => look !== 'move' && look !== 'place' && tag !== null;

/** Of several offers in a hex, the last speaks for it: that is the top counter's. */
function onePerHex(offers: readonly Offer[]): Offer[] {
  return [...new Map(offers.map((offer) => [offer.hex, offer])).values()];
}

/** Under the counters: the ground open to whoever is picked is lit, and the ground that shells cannot reach is shaded. */
export const OfferedGround = memo(function OfferedGround({
  board,
  offers,
  faint,
  isHedged,
}: {
  board: Board;
  offers: readonly Offer[];
  /** For a zone so wide that a full light would bleach the map. */
  faint: boolean;
  isHedged: boolean;
}): ReactElement {
  const isShelling = offers.some(({ look }) => look === 'shell');
  const hexes = useMemo(() => {
    const open = new Set(offers.filter((offer) => isShelling || !isSingledOut(offer)).map(({ hex }) => hex));
    const isNaval = offers.some(({ order }) => order.type === 'naval');
    return board.hexes.filter(({ id, terrain }) => open.has(id) !== isShelling && !(isNaval && terrain === 'sea'));
  }, [board, offers, isShelling]);
  // White would not show on snow.
  const light = board.mat === 'snow' ? '#ffdf80' : '#ffffff';
  const wash = isShelling ? INKS.shade : `${light}${faint ? '24' : '66'}`;
  if (!isHedged || isShelling) return <Region hexes={hexes} wash={wash} ink={INKS.dark} />;
  return (
    <>
      <Region hexes={hexes} wash={wash} inset={INSIDE_THE_HEDGES} />
      <Region hexes={hexes} wash="transparent" ink={INKS.dark} />
    </>
  );
});

/** Over the counters: a ring round whatever can be attacked or worked on, and a dashed one where a move would leave a shot. */
export const OfferRings = memo(function OfferRings({
  board,
  offers,
}: {
  board: Board;
  offers: readonly Offer[];
}): ReactElement[] {
  return onePerHex(offers.filter((offer) => isSingledOut(offer) || offer.hasShot)).map(({ hex, look, hasShot }) => (
    <Ring
      key={hex}
      hex={board.hex(hex)}
      ink={hasShot ? INKS.danger : TAG_INKS[look]}
      width={hasShot ? 2 : 2.5}
      dashed={hasShot}
    />
  ));
});

/** Over everything: costs, odds and risks. */
export const OfferTags = memo(function OfferTags({
  position,
  offers,
}: {
  position: Position;
  offers: readonly Offer[];
}): ReactElement {
  const tags = onePerHex(offers).flatMap(({ hex, tag, look }): Tag[] =>
    tag
      ? [{ hex: position.scenario.board.hex(hex), text: tag, ink: TAG_INKS[look], place: placeIn(position, hex) }]
      : [],
  );
  return <Tags tags={tags} />;
});
