import type { ReactElement } from 'react';
import { COMMAND_RANGE } from '../../modules/bag/rally.ts';
import { RESUPPLY } from '../../modules/bag/rounds.ts';
import { ELITE, ON_THE_MOVE, SHAKEN } from '../../modules/bag/rule-hooks.ts';
import { CHARGES_CARRIED } from '../../modules/bocage/charges.ts';
import { HITS_TO_STICK } from '../../modules/bocage/crossing.ts';
import { BANK_COST } from '../../modules/bocage/hedges.ts';
import { BEHIND_A_HEDGE, BELLY_UP } from '../../modules/bocage/rule-hooks.ts';
import { MINUTES_AN_ACTION } from '../../modules/recon/clock.ts';
import { NEEDS_TO_RALLY } from '../../modules/recon/patrols.ts';
import { DARKNESS } from '../../modules/recon/rule-hooks.ts';
import { WATCH_DICE } from '../../modules/recon/watch.ts';
import type { Modules } from '../../scenario/module-schema.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { counted, figure, signed } from '../../words/terms.ts';
import { shortened } from '../counters/lettering.ts';
import { steps } from '../counters/shapes.ts';
import { facesWhere, tryRows } from './chart-tables.ts';
import { MissionChart } from './MissionChart.tsx';
import { Table, Topic } from './Topic.tsx';

type Settings<Name extends keyof Modules> = NonNullable<Modules[Name]>;

function Bocage({ crossing }: Settings<'bocage'>): ReactElement {
  return (
    <div>
      <Topic title="Hedges" rule="14.1 to 14.3">
        <p>
          A hedge blocks a line that crosses it, runs along it or touches its end, unless it borders the hex at either
          end of the line. Add <b>{signed(BEHIND_A_HEDGE.value)}</b> if any attacker’s line comes into the target’s hex
          through one, except for shells. A gap counts as no hedge.
        </p>
      </Topic>
      {crossing === 'banks' ? (
        <Topic title="Crossing a bank" rule="14.4">
          <p>
            Foot pays <b>{BANK_COST} more</b>. A tank pays nothing, and leaves a gap. Trucks and carriers need a road or
            a gap.
          </p>
        </Topic>
      ) : (
        <Topic title="Crossing a hedge" rule="14.5">
          <p>
            Foot rolls <b>2 dice</b> and armour <b>4</b>. With {HITS_TO_STICK} or more 5s and 6s it is stuck, and moves
            no further. Opportunity fire at a vehicle as it gets over takes <b>{signed(BELLY_UP.value)}</b>. Trucks need
            a road or a gap.
          </p>
        </Topic>
      )}
      <Topic title="Wire and positions" rule="14.6, 14.7">
        <p>
          Only a tank crosses wire, and flattens it. Nobody assaults across wire, and an overrun crosses neither hedge
          nor wire. Germans cross the hedges of a prepared position with no test, and cannot be assaulted across them.
        </p>
      </Topic>
      <Topic title="Charges" rule="14.8, 14.9">
        <p>
          An engineer has {CHARGES_CARRIED}. Laying one on a hedge or wire beside it, or cutting the enemy’s, takes its
          whole turn. From the next turn any engineer that has not fired may blow it at no cost, from as many hexes as
          its allowance. That leaves a gap, and no wire.
        </p>
      </Topic>
    </div>
  );
}

function Night({ minutes, sight, scenario }: Settings<'recon'> & { scenario: Scenario }): ReactElement {
  return (
    <div>
      <Topic title="The night" rule="15.1, 15.2">
        <p>
          Before turn 1 only patrols and engineers act. Sight reaches <b>{counted(sight, 'hex', 'hexes')}</b>. Each
          move, try or charge takes {MINUTES_AN_ACTION} of the night’s <b>{minutes} minutes</b>: cross off a box.
        </p>
        <ol className="chart-clock" aria-label="Minutes gone">
          {steps(Math.floor(minutes / MINUTES_AN_ACTION), MINUTES_AN_ACTION, MINUTES_AN_ACTION).map((gone) => (
            <li key={gone}>{gone}</li>
          ))}
        </ol>
      </Topic>
      <Topic title="Spotting and registering" rule="15.3, 15.4, 15.8">
        <Table rows={tryRows(scenario)} />
        <p>
          Spotting searches the hex, and its neighbours in sight. Each with Germans gets a chip. Patrols next to each
          other share chips, but not registrations.
        </p>
      </Topic>
      <Topic title="The sentries" rule="15.5 to 15.7">
        <p>
          Roll <b>{WATCH_DICE.moving} dice</b> after a move, and <b>{WATCH_DICE.still}</b> after a failed try or a
          charge. If all show 5 or 6, one unit may fire, at <b>{signed(DARKNESS.value)}</b>. A patrol that survives puts
          a chip on the firer. One that is dispersed must rally, on <b>{facesWhere((die) => die >= NEEDS_TO_RALLY)}</b>.
        </p>
      </Topic>
      <Topic title="Dawn" rule="15.9, 15.11">
        <p>
          A patrol not back in an entry hex is lost, with all that it knew. The others’ chips become units. Indirect
          fire on a registered hex needs no observer, and falls at once with no scatter.
        </p>
      </Topic>
    </div>
  );
}

function Bag({ batteries, sides }: Settings<'bag'> & Pick<Scenario, 'sides'>): ReactElement {
  return (
    <div>
      <Topic title="The bag" rule="16.1 to 16.3">
        <p>
          Put in a token for each unit on land or free to come on, one for each battery with a shot, and the timer. On
          its token a side activates one piece that has not acted, or skips. The timer ends the round, but is put back
          if drawn first. A piece that is lost before it acts takes a token out.
        </p>
      </Topic>
      <Topic title="Fire" rule="16.4, 16.5, 16.9">
        <Table
          rows={[
            ['Die', 'For'],
            [signed(ON_THE_MOVE.value), 'Moving up to ⅔ first'],
            [signed(SHAKEN.value), 'A dispersed firer'],
            [signed(ELITE.value), 'An elite attacker'],
          ]}
        />
        <p>
          A machine gun cannot move and shoot. A sniper ignores ground and hedges. A dispersed unit has half its
          allowance, and recovers after a round in which it neither acted nor was hit.
        </p>
      </Topic>
      <Topic title="Rallying and cover" rule="16.6 to 16.8">
        <p>
          A unit spends its activation to rally on <b>4–6</b>, or <b>3–6</b> if elite. A commander rallies a unit within{' '}
          {COMMAND_RANGE} hexes with no die or token, twice a round, or once if he acts.
        </p>
        <p>
          A target that has not acted and is no vehicle may take cover before the die. It loses its activation, and fire
          at it is <b>halved</b> for the round.
        </p>
      </Topic>
      <Topic title="Without player turns" rule="16.11">
        <p>
          Mines attack and plots fall as a round opens. Opportunity fire is a unit’s activation. The ships have a token
          in odd rounds, and boats land when the round ends.
        </p>
      </Topic>
      {batteries.length > 0 && (
        <Topic title="Off-map batteries" rule="16.10">
          <p>
            Shells fall at once on an observed hex, and artillery at half strength on its neighbours. Mortars gain a
            shot every {RESUPPLY.mortars} rounds, and artillery every {RESUPPLY.artillery}.
          </p>
          {batteries.map(({ id, name, side, kind, attack, rounds }) => (
            <p key={id}>
              <b>{shortened(name)}</b>{' '}
              {`${shortened(sides[side])} ${kind}: ${figure(attack)}, ${counted(rounds, 'shot')}`}
            </p>
          ))}
        </Topic>
      )}
    </div>
  );
}

/** Sections 14 to 17 in brief, on a page of their own. Null for a scenario that uses none of them. */
export function ModuleChart({ scenario }: { scenario: Scenario }): ReactElement | null {
  const { name, sides, modules } = scenario;
  if (!hasModules(scenario)) return null;
  return (
    <article className="chart-page chart-modules">
      <header>
        <h2>{name}: further rules</h2>
      </header>
      {modules.contacts && <MissionChart {...modules.contacts} />}
      {modules.bocage && <Bocage {...modules.bocage} />}
      {modules.recon && <Night {...modules.recon} scenario={scenario} />}
      {modules.bag && <Bag {...modules.bag} sides={sides} />}
    </article>
  );
}

export function hasModules({ modules: { bocage, recon, bag, contacts } }: Scenario): boolean {
  return Boolean(bocage ?? recon ?? bag ?? contacts);
}
