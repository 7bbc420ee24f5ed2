import { moverIn } from '../../game/choices.ts';
import { decisionIn } from '../../game/legality.ts';
import type { Position } from '../../rules/state.ts';
import { enemyOf, type Phase, sideOf } from '../../scenario/vocabulary.ts';
import { type Advice, firstAdvice } from '../advice.ts';
import type { Chance } from '../chance.ts';
import { REGULAR } from '../doctrine.ts';
import { freeSetupAdvice } from '../free-setup/advice.ts';
import {
  blow,
  bridge,
  clearByHand,
  clearMinesUnderfoot,
  cut,
  demolish,
  demolishSpare,
  flail,
  lay,
} from '../habits/breaching.ts';
import { adviceUnder, DONE } from '../habits/routine.ts';
import { cancelPlot } from '../habits/shelling.ts';
import { load } from '../habits/transport.ts';
import { shellBlind, shellRegistered } from '../recon/registered.ts';
import { land, stage } from './beaches.ts';
import { carpet } from './carpets.ts';
import { unload } from './carriers.ts';
import { type Field, fieldFor } from './field.ts';
import type { Judgements } from './judgement.ts';
import { manoeuvre } from './manoeuvre.ts';
import { opportunityFire } from './opportunity.ts';
import { plot } from './plots.ts';
import { naval } from './ships.ts';
import { closeUp, openFire, storm, strikesFor } from './strikes.ts';

/** The ships go first and the plots last, because whoever is dispersed is easier to hit, and cannot move away. */
function firePhase(field: Field, chance: Chance): Advice | null {
  const { plan } = field;
  return (
    naval(field) ??
    shellRegistered(plan) ??
    demolish(plan) ??
    openFire(field, strikesFor(field)) ??
    plot(field) ??
    shellBlind(plan, chance) ??
    demolishSpare(plan)
  );
}

function movementPhase(field: Field): Advice | null {
  const { plan } = field;
  const work = blow(plan) ?? cut(plan) ?? lay(plan) ?? flail(plan) ?? carpet(plan) ?? bridge(plan);
  if (work) return work;
  const strikes = strikesFor(field);
  return (
    firstAdvice(strikes, (strike) => closeUp(field, strike, 'overrun') ?? storm(field, strike, 'overrun')) ??
    firstAdvice(strikes, (strike) => closeUp(field, strike, 'assault')) ??
    unload(field) ??
    load(plan) ??
    manoeuvre(field, new Set(strikes.flatMap(({ offers }) => offers.map(({ unit }) => unit))))
  );
}

function assaultPhase(field: Field): Advice | null {
  const { plan } = field;
  return (
    clearMinesUnderfoot(plan) ??
    firstAdvice(strikesFor(field), (strike) => storm(field, strike, 'assault')) ??
    clearByHand(plan) ??
    cancelPlot(plan)
  );
}

const PHASES: Partial<Record<Phase, (field: Field, chance: Chance) => Advice | null>> = {
  'german.fire': firePhase,
  'german.movement': movementPhase,
  'german.assault': assaultPhase,
  'allied.fire': firePhase,
  'allied.landing': land,
  'allied.movement': movementPhase,
  'allied.staging': stage,
  'allied.assault': assaultPhase,
};

/** The veteran sets up and picks its losses as the regular does. */
export function veteranAdvice(judgements: Judgements, position: Position, chance: Chance): Advice {
  const settingUp = freeSetupAdvice(position, chance);
  if (settingUp) return settingUp;
  const { phase } = position.state;
  const mover = moverIn(position);
  if (mover) return opportunityFire(fieldFor(position, enemyOf(mover.side), judgements), mover);
  const play = PHASES[phase];
  if (!play || decisionIn(position)?.kind === 'overstack') return adviceUnder(REGULAR, position, chance);
  return play(fieldFor(position, sideOf(phase), judgements), chance) ?? DONE;
}
