import { canAct } from '../../../game/choices.ts';
import { isDue } from '../../../game/legality.ts';
import { contactsOf } from '../../../modules/contacts/mission.ts';
import { usesBangalores } from '../../../modules/contacts/pioneering.ts';
import { agenciesIn, agencyOf } from '../../../modules/contacts/support.ts';
import { placedOf, unitOf } from '../../../rules/lookup.ts';
import type { Order } from '../../../rules/orders.ts';
import type { Position } from '../../../rules/state.ts';
import { counted, listed } from '../../../words/terms.ts';
import { type Draft, NOTHING_PICKED } from '../../orders/draft.ts';
import type { Offer } from '../../orders/offers.ts';
import { type Preview, previewOf, type Remark } from '../../orders/preview.ts';
import type { Command } from '../../panel/commands.ts';
import type { Play } from '../../play/play.ts';
import type { Ask } from '../../session/snapshot.ts';
import type { Prompt } from '../../words/prompt.ts';
import type { Aide, Ending } from '../aides.ts';
import { barrageMeant, barrageOffers } from '../bag/batteries.ts';
import { meetingOn, remarksOnMeeting, withMeetings } from './approaches.ts';
import { callForecast, callLabel, callsLeftWords, callsOnEnemies, germansIn, harmlessPreview } from './calls.ts';
import { MissionCard } from './MissionCard.tsx';
import { isPioneering, pioneeringOffers, refusedPioneering, remarksOnPioneering } from './pioneers.ts';
import { recapOf } from './recap.ts';

function offers(position: Position, draft: Draft, usual: Offer[]): Offer[] {
  const { tool, units, attack } = draft;
  if (tool === 'barrage') return barrageOffers(position, draft);
  if (tool || attack) return usual;
  if (units.length === 0) return [...callsOnEnemies(position), ...usual];
  const work = units.length === 1 ? units.flatMap((id) => pioneeringOffers(position, unitOf(position, id))) : [];
  return [...withMeetings(position, usual, units), ...work];
}

function preview(position: Position, order: Order): Preview | null {
  if (order.type === 'barrage') return harmlessPreview(position, order);
  if (isPioneering(order)) return { kind: 'deed', hexes: [], arrow: [placedOf(position, order.unit).hex, order.hex] };
  if (order.type !== 'move') return null;
  const meeting = meetingOn(position, order);
  return meeting?.isShort ? previewOf(position, { ...order, path: meeting.path }) : null;
}

/** 17.9 */
function lastShots(position: Position, firers: readonly string[]): Remark[] {
  const names = firers.map((id) => unitOf(position, id)).flatMap(({ name, rounds }) => (rounds === 1 ? name : []));
  return names.length > 0 ? [{ text: `It is the last shot for ${listed(names)}.`, isWarning: true }] : [];
}

function remarks(position: Position, order: Order): Remark[] {
  if (order.type === 'move') return remarksOnMeeting(position, order);
  if (isPioneering(order)) return remarksOnPioneering(position, order);
  return lastShots(position, order.type === 'fire' ? order.units : order.type === 'plot' ? [order.unit] : []);
}

function aimingHint(position: Position, battery: string | undefined): string {
  const { name, shell, reach } = agencyOf(position, battery) ?? {};
  if (!name) return 'Choose whom to call on.';
  if (reach) return `${name}: choose a hex within ${counted(reach, 'hex', 'hexes')} of your units.`;
  if (shell === 'flare') return `${name}: choose any hex. The six round it are lit too.`;
  return `${name}: choose a hex that is not darkened, since it must be ${shell === 'he' ? 'observed' : 'in sight'}.`;
}

function assaultHint(position: Position): string | null {
  const ways = [
    ...(position.state.units.some((it) => canAct(position, it, ['breach'])) ? ['fire a Bangalore at the wire'] : []),
    ...(position.state.units.some((it) => canAct(position, it, ['mark'])) ? ['mark a path through mines'] : []),
  ];
  return ways.length > 0 ? `Pick a blue-framed unit. In place of an assault, some can ${ways.join(' or ')}.` : null;
}

function hintFor({ position, side, kind }: Ask, { tool, battery, attack, units }: Draft, usual: string): string | null {
  if (attack?.type === 'fire') return [usual, ...lastShots(position, attack.units).map(({ text }) => text)].join(' ');
  if (attack || kind !== 'orders' || side !== 'allied') return null;
  if (tool) return tool === 'barrage' ? aimingHint(position, battery) : null;
  const [picked] = units.map((id) => unitOf(position, id));
  if (isDue(position, 'move')) {
    if (contactsOf(position).markers.length === 0) return null;
    if (!picked) return `${usual} Coming next to a contact marker stops it.`;
    return canAct(position, picked, ['move']) ? `${usual} A number with "!" meets a contact.` : null;
  }
  if (picked) {
    const isAtWire = usesBangalores(position, picked) && canAct(position, picked, ['breach']);
    return isAtWire && !canAct(position, picked, ['assault', 'mark']) ? 'Choose the hex beyond the wire to cut.' : null;
  }
  if (isDue(position, 'breach')) return assaultHint(position);
  if (germansIn(position).length === 0) return 'No German is on the map. End the phase to move.';
  if (position.state.units.some((it) => canAct(position, it))) return null;
  return 'None of your units has a target. Use fire support, or end the phase to move.';
}

/** A mortar can always plot, but with no German on the map it is no waste if it does not. */
function ending(position: Position): Ending | null {
  return isDue(position, 'barrage') && germansIn(position).length === 0
    ? { label: 'End fire phase', waste: null }
    : null;
}

function prompt(ask: Ask, draft: Draft, usual: Prompt): Partial<Prompt> | null {
  const hint = hintFor(ask, draft, usual.hint);
  return hint ? { hint } : null;
}

function commands({ draft: { tool, attack }, act }: Play, { position, kind }: Ask, usual: Command[]): Command[] {
  if (kind !== 'orders' || !isDue(position, 'barrage') || agenciesIn(position).length === 0) return usual;
  const choosing = (label: string): Command => ({
    label,
    run: () => act({ draft: { ...NOTHING_PICKED, tool: 'barrage' } }),
  });
  if (attack?.type === 'barrage') {
    return usual.map((it) => (it.shortcut === 'f' ? { ...it, label: callLabel(position, attack) } : it));
  }
  if (tool === 'barrage') return [...usual, choosing('Other fire support')];
  return tool || attack ? usual : [...usual, choosing(`Fire support: ${callsLeftWords(position)}`)];
}

export const AIDE: Aide = {
  Card: MissionCard,
  deeds: refusedPioneering,
  meant: barrageMeant,
  recap: recapOf,
  // The recap gives the roll on a table itself.
  isStale: (roll, _, recap) => recap !== null && roll.position.state.pending[0]?.kind === 'table',
  offers,
  preview,
  remarks,
  prompt,
  ending,
  commands,
  forecast: (position, order) => (order.type === 'barrage' ? callForecast(position, order) : null),
};
