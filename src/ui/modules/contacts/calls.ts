import { barrages } from '../../../game/choices.ts';
import type { HexId } from '../../../hex/id.ts';
import { contactsOf } from '../../../modules/contacts/mission.ts';
import { alliesIn } from '../../../modules/contacts/sites.ts';
import { type AgencyNow, agencyOf, callsLeft, gunsOf, standInFor } from '../../../modules/contacts/support.ts';
import { hexesUnder, salvoAttacks } from '../../../modules/salvo.ts';
import { apply } from '../../../rules/apply.ts';
import { shareOn } from '../../../rules/dice.ts';
import { isPlaced, stackIn } from '../../../rules/lookup.ts';
import type { OrderOf } from '../../../rules/orders.ts';
import { sees } from '../../../rules/sight.ts';
import { isSeenBy } from '../../../rules/spotting.ts';
import type { Placed, Position } from '../../../rules/state.ts';
import { counted, listed, needsWords, percent } from '../../../words/terms.ts';
import { fatesOf, type ShellForecast } from '../../orders/forecasts.ts';
import { type Offer, shellOffer } from '../../orders/offers.ts';
import type { Preview } from '../../orders/preview.ts';

type Call = OrderOf<'barrage'>;

/** 17.8: the agency, and then each that its call would be handed on to. */
function chainFrom(position: Position, agency: AgencyNow): AgencyNow[] {
  const chain = [agency];
  for (const last of chain) {
    const next = last.needs > 1 && standInFor(position, last);
    if (next && !chain.some(({ id }) => id === next.id)) chain.push(next);
  }
  return chain;
}

/** The chance that anybody fires. */
function chanceOfAnswer(position: Position, agency: AgencyNow): number {
  return 1 - chainFrom(position, agency).reduce((silence, { needs }) => silence * (1 - shareOn(needs)), 1);
}

/** "Answers on 4 or more, or hands on to Cannon company: 75% in all." */
export function answerWords(position: Position, agency: AgencyNow): string {
  if (agency.needs === 1) return agency.arm === 'company' ? 'Takes no call, and no die.' : 'Always answers.';
  const standIns = chainFrom(position, agency)
    .slice(1)
    .map(({ name, attack }) => (attack > 0 ? `${name} (attack ${attack})` : name));
  const [answers, chance] = [`Answers on ${needsWords(agency.needs)}`, percent(chanceOfAnswer(position, agency))];
  return standIns.length > 0
    ? `${answers}, or hands on to ${standIns.join(', then ')}: ${chance} in all.`
    : `${answers}: ${chance}.`;
}

export function germansIn({ state }: Position): Placed[] {
  return state.units.filter(isPlaced).filter(({ side }) => side === 'german');
}

const namesOf = (units: readonly Placed[]): string => listed(units.map(({ name }) => name));

function smokeWords(position: Position, hex: HexId): string {
  const { board } = apply(position, [{ type: 'smoke-laid', rule: '17.12', hex }]).scenario;
  const isParted = (a: Placed, b: Placed): boolean =>
    sees(position.scenario.board, a.hex, b.hex) && !sees(board, a.hex, b.hex);
  const [allies, germans] = [alliesIn(position), germansIn(position)];
  const blinded = germans.filter((german) => allies.some((it) => isParted(german, it)));
  const hidden = allies.filter((ally) => germans.some((it) => isParted(it, ally)));
  return blinded.length > 0
    ? `For two turns the smoke parts ${namesOf(blinded)} from ${hidden.length} of your units.`
    : 'The smoke lasts two turns. No German looks through it at your units where they stand.';
}

function flareWords(position: Position, hex: HexId): string {
  if (contactsOf(position).light === 'day') return 'A flare shows nothing more by day.';
  const lit = apply(position, [{ type: 'flare-lit', rule: '17.11', hex }]);
  const { board } = position.scenario;
  const gained = board.hexes
    .map(({ id }) => id)
    .filter((id) => isSeenBy(lit, 'allied', id) && !isSeenBy(position, 'allied', id));
  const shown = germansIn(position).filter((it) => gained.includes(it.hex));
  const exposed = alliesIn(position).filter((it) => board.distance(it.hex, hex) <= 1);
  return [
    `The flare brings ${counted(gained.length, 'more hex', 'more hexes')} into sight${shown.length > 0 ? `, with ${namesOf(shown)}` : ''}.`,
    ...(exposed.length > 0 ? [`It also lights ${exposed.length} of your own units.`] : []),
  ].join(' ');
}

function shellWords(position: Position, { shell, splash }: AgencyNow, hex: HexId): string {
  if (shell !== 'he') return (shell === 'smoke' ? smokeWords : flareWords)(position, hex);
  const isEmpty = stackIn(position, hex).length === 0;
  return `It falls at once${isEmpty ? ' on an empty hex' : ''}${splash ? ', and at half strength on the hexes round it' : ''}.`;
}

/** The agency exists. */
function calledOn(position: Position, { battery }: Call): AgencyNow {
  return agencyOf(position, battery) as AgencyNow;
}

function callWords(position: Position, order: Call): string {
  const agency = calledOn(position, order);
  const left = agency.missions - 1;
  const leaves = agency.arm === 'company' ? `That leaves ${left}.` : `Firing leaves ${counted(left, 'mission')}.`;
  return `${answerWords(position, agency)} ${shellWords(position, agency, order.hex)} ${leaves}`;
}

export function callForecast(position: Position, order: Call): ShellForecast {
  const guns = gunsOf(calledOn(position, order));
  const struck = guns.attack > 0 ? hexesUnder(position, guns, order.hex) : [];
  return {
    falls: struck.map((hex) => ({
      hex,
      chance: 1,
      friends: stackIn(position, hex).filter(({ side }) => side === 'allied'),
    })),
    attacks: guns.attack > 0 ? salvoAttacks(position, guns, order.hex) : [],
    atOnce: callWords(position, order),
  };
}

/** Smoke and flares that hurt nobody are not drawn as shellfire. */
export function harmlessPreview(position: Position, order: Call): Preview | null {
  const [{ attack, shell }, { hex }] = [calledOn(position, order), order];
  if (attack > 0) return null;
  const hexes = [hex, ...(shell === 'flare' ? position.scenario.board.hex(hex).neighbours : [])];
  return { kind: 'deed', hexes, arrow: [hex, hex], remarks: [{ text: callWords(position, order) }] };
}

/** High explosive that would fall on Germans, and that no roll would let hurt one. */
export function isFutile(position: Position, order: Call): boolean {
  if (calledOn(position, order).shell !== 'he') return false;
  const germans = germansIn(position).map(({ id }) => id);
  const fates = callForecast(position, order)
    .attacks.filter(({ targets }) => targets.some((id) => germans.includes(id)))
    .map((attack) => fatesOf(position, attack));
  return fates.length > 0 && fates.every(({ eliminated, dispersed }) => eliminated + dispersed === 0);
}

/** Every call for high explosive on a hex with a German in it. */
export function callsOnEnemies(position: Position): Offer[] {
  const held = germansIn(position).map(({ hex }) => hex);
  return barrages(position)
    .filter((order) => held.includes(order.hex) && calledOn(position, order).shell === 'he')
    .map((order) => {
      const offer = shellOffer(position, order);
      return isFutile(position, order) ? { ...offer, label: `${offer.label}: no effect` } : offer;
    });
}

/** For the button that makes the call. */
export function callLabel(position: Position, order: Call): string {
  const agency = calledOn(position, order);
  const what = { he: 'Fire', smoke: 'Smoke', flare: 'Flare' }[agency.shell];
  if (isFutile(position, order)) return `${what} on ${order.hex}: no effect`;
  return `${what} on ${order.hex}${agency.needs > 1 ? `: ${percent(chanceOfAnswer(position, agency))} to answer` : ''}`;
}

export function callsLeftWords(position: Position): string {
  return callsLeft(position) > 0 ? counted(callsLeft(position), 'call') : 'no calls';
}
