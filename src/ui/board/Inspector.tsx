import type { ReactElement } from 'react';
import type { HexId } from '../../hex/id.ts';
import { isNight } from '../../modules/recon/rule-hooks.ts';
import { screenBetween } from '../../modules/rule-hooks.ts';
import { markersIn, stackIn, unitOf } from '../../rules/lookup.ts';
import { blockersBetween, isCover } from '../../rules/sight.ts';
import { isObserved } from '../../rules/spotting.ts';
import type { Board, Hex } from '../../scenario/board.ts';
import { ghostNames, groundText, hexNotes, markerName } from '../../words/describe.ts';
import { counted, listed } from '../../words/terms.ts';
import { CounterPicture } from '../counters/SpritePicture.tsx';
import type { Offer } from '../orders/offers.ts';
import type { Preview } from '../orders/preview.ts';
import { PreviewFacts } from '../panel/PreviewFacts.tsx';
import type { Pointer } from '../play/pointer.tsx';
import { screenPlaceOf } from './Beside.tsx';
import type { Camera } from './camera.ts';
import { lookOf } from './looks.ts';
import { useTabletop } from './tabletop.ts';

function sightText(board: Board, from: HexId, to: HexId): string {
  const blockers = blockersBetween(board, from, to).map(
    (hex) => `the ${isCover(hex) ? hex.terrain : 'high ground'} in ${hex.id}`,
  );
  const range = counted(board.distance(from, to), 'hex', 'hexes');
  const screen = screenBetween(board, board.hex(from), board.hex(to));
  if (screen) return `${from} cannot see ${to}, ${range} away, ${screen.what}.`;
  return blockers.length === 0
    ? `${from} sees ${to}, ${range} away.`
    : `${from} cannot see ${to}, ${range} away, past ${listed(blockers.slice(0, 3))}.`;
}

/** About as much of the board as the card can cover, with a menu's room to spare. */
const COVERS = { width: 440, height: 340 };

const isNarrow = ({ width }: Camera): boolean => width < COVERS.width + 40;

function clearCorner(camera: Camera, action: readonly Hex[]): string {
  const places = action.map((hex) => screenPlaceOf(hex, camera));
  if (isNarrow(camera)) return (places[0]?.top ?? 0) < camera.height / 2 ? 'strip bottom' : 'strip top';
  const covers = (corner: string): boolean =>
    places.some(({ left, top }) => {
      const across = corner.includes('left') ? left : camera.width - left;
      return across < COVERS.width && (corner.includes('top') ? top : camera.height - top) < COVERS.height;
    });
  return ['bottom left', 'top left', 'top right', 'bottom right'].find((corner) => !covers(corner)) ?? 'top right';
}

interface InspectorProps {
  readonly camera: Camera;
  readonly pointer: Pointer;
  readonly offer: Offer | undefined;
  readonly preview: Preview | null;
}

/** What is in the hex pointed at, and what choosing it would bring. It keeps to a corner clear of the action. */
export function Inspector({ camera, pointer, offer, preview }: InspectorProps): ReactElement | null {
  const { snapshot, draft } = useTabletop();
  const { position } = snapshot;
  const { board } = position.scenario;
  const hex = board.hex(pointer.hex);
  const picked = draft.units.flatMap((id) => unitOf(position, id).hex ?? []);
  const corner = clearCorner(camera, [hex, ...picked.map((id) => board.hex(id))]);
  const stack = stackIn(position, hex.id);
  const watcher = position.state.fog?.knownTo;
  const isVeiled = watcher && !isNight(position) && hex.terrain !== 'sea' && !isObserved(position, watcher, hex.id);
  const contents = [...markersIn(position, hex.id).map(markerName), ...(isVeiled ? ['out of your sight'] : [])];
  const notes = hexNotes(position, hex).join(' ');
  // On a phone the panel has all this, and the map has no room to spare.
  if (isNarrow(camera) && (draft.attack || (stack.length > 0 && !offer))) return null;
  return (
    <div className={`inspector ${corner}`} role="status" aria-live={pointer.by === 'keys' ? 'polite' : 'off'}>
      <p className="inspector-ground">
        <b>{hex.id}</b> {[groundText(position, hex), ...contents].join(' · ')}
      </p>
      {notes && <p>{notes}</p>}
      {draft.tool === 'sight' && draft.hex && draft.hex !== hex.id && <p>{sightText(board, draft.hex, hex.id)}</p>}
      {ghostNames(position, hex.id).map((name) => (
        <p key={name}>{name}.</p>
      ))}
      {stack.length > 0 && !preview && (
        <ul className="inspector-stack">
          {stack.map((unit) => (
            <li key={unit.id}>
              <CounterPicture look={lookOf(position, unit)} size={72} />
              <span className="unseen">{unit.name}</span>
            </li>
          ))}
        </ul>
      )}
      {offer && (preview || offer.look === 'place') && <h3>{offer.label}</h3>}
      {preview && <PreviewFacts position={position} preview={preview} linked={false} />}
    </div>
  );
}
