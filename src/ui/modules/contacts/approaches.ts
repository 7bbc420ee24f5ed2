import type { HexId } from '../../../hex/id.ts';
import type { ContactMarker } from '../../../modules/contacts/facts.ts';
import { contactsOf } from '../../../modules/contacts/mission.ts';
import { APPROACH } from '../../../modules/contacts/module.ts';
import { unitOf } from '../../../rules/lookup.ts';
import type { OrderOf } from '../../../rules/orders.ts';
import { routesOf } from '../../../rules/reach.ts';
import type { Position } from '../../../rules/state.ts';
import type { UnitId } from '../../../scenario/scenario.ts';
import { listed } from '../../../words/terms.ts';
import { moveTogether } from '../../orders/chores.ts';
import { moveOffer, type Offer } from '../../orders/offers.ts';
import type { Remark } from '../../orders/preview.ts';

type Move = OrderOf<'move'>;

interface Meeting {
  readonly markers: readonly ContactMarker[];
  /** Where the move ends. */
  readonly hex: HexId;
  /** As far as that. */
  readonly path: HexId[];
  readonly isShort: boolean;
}

function markersNear(position: Position, hex: HexId): ContactMarker[] {
  return contactsOf(position).markers.filter((it) => position.scenario.board.distance(it.hex, hex) <= APPROACH);
}

/** 17.2: the first markers that a move would come upon. */
export function meetingOn(position: Position, { unit, path }: Move): Meeting | null {
  const step = path.findIndex((hex) => markersNear(position, hex).length > 0);
  const hex = path[step];
  if (!hex || unitOf(position, unit).side !== 'allied') return null;
  return { markers: markersNear(position, hex), hex, path: path.slice(0, step + 1), isShort: step < path.length - 1 };
}

/** A marker ends a move as mines do, so the search finds the ways round the markers if it takes them for mines. */
function asIfMined(position: Position): Position {
  const { scenario, state } = position;
  const mines = scenario.board.hexes
    .filter(({ id }) => markersNear(position, id).length > 0)
    .map(({ id }) => ({ kind: 'mines' as const, hex: id }));
  return { scenario, state: { ...state, markers: [...state.markers, ...mines] } };
}

function warned(position: Position, offer: Offer, units: readonly UnitId[]): Offer {
  const meeting = offer.order.type === 'move' && meetingOn(position, offer.order);
  if (!meeting) return offer;
  const contact = `contact ${listed(meeting.markers.map(({ grade }) => grade))}`;
  return {
    ...offer,
    tag: `${offer.tag}!`,
    label: `${offer.label}, ${meeting.isShort ? `but ${contact} stops it in ${meeting.hex}` : `to meet ${contact}`}`,
    // The first to go removes the marker, and the rest must not walk on without it.
    action: 'errands' in offer.action ? { errands: moveTogether(units, meeting.hex) } : offer.action,
  };
}

/** A move keeps clear of the markers on its way if the unit can afford to, and is marked if it meets any. */
export function withMeetings(position: Position, offers: readonly Offer[], units: readonly UnitId[]): Offer[] {
  const isCutShort = ({ order }: Offer): boolean =>
    order.type === 'move' && meetingOn(position, order)?.isShort === true;
  const [only] = units.length === 1 && offers.some(isCutShort) ? units : [];
  const waysRound = only ? routesOf(asIfMined(position), unitOf(position, only)) : [];
  return offers.map((offer) => {
    const round = isCutShort(offer) && waysRound.find(({ hex }) => hex === offer.hex);
    return warned(position, only && round ? moveOffer(only, round) : offer, units);
  });
}

export function remarksOnMeeting(position: Position, order: Move): Remark[] {
  const meeting = meetingOn(position, order);
  if (!meeting) return [];
  const met = listed(meeting.markers.map(({ grade, hex }) => `contact ${grade} in ${hex}`));
  return [
    { text: `It comes upon ${met}, and stops in ${meeting.hex}.`, isWarning: true },
    { text: 'Whoever appears may fire at it. It keeps its unspent points.' },
  ];
}
