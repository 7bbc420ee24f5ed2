import type { HexId } from '../../hex/id.ts';
import { reconOf } from '../../modules/recon/clock.ts';
import { hexesSearched, needsToRegister, needsToSpot } from '../../modules/recon/scouting.ts';
import { DIE_FACES, type Die } from '../../rules/dice.ts';
import { firesIndirectly } from '../../rules/plots.ts';
import { sees } from '../../rules/sight.ts';
import type { Position, Unit } from '../../rules/state.ts';
import { sum } from '../advice.ts';
import { placeName } from '../forces.ts';
import { remembered } from '../veteran/remembered.ts';
import type { Errand } from './errand.ts';
import { importanceOf, likelihoodOf, SUSPECT } from './suspicion.ts';
import type { Walker } from './walker.ts';

/** What a chip is worth, and what a search is worth for telling the guns whether a hex is held. */
const [CHIP, CERTAINTY] = [0.6, 0.4];
/** What is left of a registration's worth for each that a gun has already. */
const GLUT = 0.8;
/** A post that may be held itself is a poor one. */
const TRESPASS = 0.6;

/** The tries still to be expected at a hex, as each failure is noted. */
function triesToCome(
  position: Position,
  notes: 'looks' | 'rangings',
  attempt: { unit: string; hex: HexId },
  needsOf: (position: Position, attempt: { unit: string; hex: HexId }) => Die,
): number {
  const recon = reconOf(position);
  const failed = [...recon[notes]];
  let tries = 0;
  for (let stillTrying = 1; stillTrying > 0.05; failed.push({ patrol: attempt.unit, hex: attempt.hex })) {
    const later = { ...position, state: { ...position.state, recon: { ...recon, [notes]: failed } } };
    tries += stillTrying;
    stillTrying *= (needsOf(later, attempt) - 1) / DIE_FACES.length;
  }
  return tries;
}

/** The likely hexes are parted from west to east among the patrols, so that each has about as much to look for. */
export function sectorOf(position: Position, patrols: readonly Unit[], patrol: Unit): HexId[] {
  const hexes = position.scenario.board.hexes.toSorted((a, b) => a.x - b.x).map(({ id }) => id);
  const total = sum(hexes, (hex) => likelihoodOf(position, hex));
  let passed = 0;
  return hexes.filter((hex) => {
    const owner = Math.min(Math.floor((passed / (total || 1)) * patrols.length), patrols.length - 1);
    passed += likelihoodOf(position, hex);
    return patrols[owner] === patrol;
  });
}

function withUnitAt({ scenario, state }: Position, unit: Unit, hex: HexId): Position {
  const units = state.units.map((it) => (it === unit ? { ...unit, hex, status: 'ashore' as const } : it));
  return { scenario, state: { ...state, units } };
}

/** 15.3 and 15.8: every search and registration that a patrol could make in its sector, from every post. */
export function scoutingFor(
  position: Position,
  walker: Walker,
  sector: readonly HexId[],
  suspicion: (hex: HexId) => number,
): Errand[] {
  const { board } = position.scenario;
  const { unit } = walker;
  const { chips, registrations } = reconOf(position);
  const guns = position.state.units.filter(({ side, type }) => side === unit.side && firesIndirectly(type)).length;
  const isRegistered = (hex: HexId): boolean => registrations.some((it) => it.hex === hex);
  const stakeIn = (hex: HexId): number => suspicion(hex) * importanceOf(position, hex);
  const newsIn = remembered((hex: HexId): number => {
    if (chips.some((it) => it.hex === hex)) return 0;
    const doubt = guns > 0 && !isRegistered(hex) ? 1 - suspicion(hex) : 0;
    return stakeIn(hex) * (CHIP + CERTAINTY * doubt);
  });
  const at = remembered((post: HexId) => withUnitAt(position, unit, post));

  return sector
    .filter((hex) => suspicion(hex) >= SUSPECT)
    .flatMap((hex) => {
      const [attempt, name] = [{ unit: unit.id, hex }, placeName(position, hex)];
      const looks = triesToCome(position, 'looks', attempt, needsToSpot);
      const rangings = triesToCome(position, 'rangings', attempt, needsToRegister);
      const asTarget = guns === 0 || isRegistered(hex) ? 0 : stakeIn(hex) * GLUT ** (registrations.length / guns);
      const posts = board.hexes.map(({ id }) => id).filter((post) => post !== hex && sees(board, post, hex));
      return posts.flatMap((post): Errand[] => {
        const safety = post === unit.hex ? 1 : 1 - TRESPASS * suspicion(post);
        const news = sum(hexesSearched(at(post), attempt), newsIn);
        return [
          { order: { type: 'spot', ...attempt } as const, what: `spot into ${name}`, worth: news, tries: looks },
          {
            order: { type: 'register', ...attempt } as const,
            what: `register ${name} for the guns`,
            worth: asTarget,
            tries: rangings,
          },
        ].map((errand) => ({ ...errand, walker, post, worth: errand.worth * safety }));
      });
    });
}
