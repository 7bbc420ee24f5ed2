import type { InputIssue } from './input-error.ts';
import type { Counter, Scenario } from './scenario.ts';
import type { UnitEntry } from './schema.ts';
import { sectorOf, stagingArea } from './sectors.ts';
import { isVehicle } from './vocabulary.ts';

type Issues = Generator<InputIssue>;

/** The forces must start in a position that the rules allow. References have been checked. */
export function* forceIssues(scenario: Scenario): Issues {
  for (const [index, counter] of scenario.counters.entries()) {
    const entry = scenario.document.units[index];
    const message = entry && counter.carrier ? passengerFault(scenario, counter, entry) : placeFault(scenario, counter);
    if (message) yield { path: `units[${index}]`, message: `${counter.id} ${message}` };
  }
  yield* stackIssues(scenario);
  yield* waveIssues(scenario);
  yield* planIssues(scenario);
}

function passengerFault({ counters }: Scenario, passenger: Counter, entry: UnitEntry): string | null {
  const carrier = counters.find(({ id }) => id === passenger.carrier);
  if (isVehicle(passenger.type.kind)) return 'is a vehicle; only foot units and guns are carried (4.7)';
  if (!carrier?.type.abilities.includes('carrier')) return `rides in ${passenger.carrier}, which is no carrier (4.7)`;
  if (carrier.side !== passenger.side) return `rides in ${carrier.id}, an enemy`;
  if (counters.find((other) => other.carrier === carrier.id) !== passenger) {
    return `rides in ${carrier.id}, which already has a passenger (4.7)`;
  }
  const differs = (['hex', 'turn', 'enter'] as const).find(
    (field) => entry[field] !== undefined && String(entry[field]) !== String(carrier[field]),
  );
  return differs ? `has a different "${differs}" from its carrier ${carrier.id}` : null;
}

function placeFault(scenario: Scenario, { hex, turn, enter, side, type, unseen }: Counter): string | null {
  const { board, modules } = scenario;
  if (unseen)
    return modules.fog && !hex && !turn ? null : 'is unseen, which needs fog of war and no hex or turn (13.1)';
  const ashore = hex !== null && board.hex(hex).terrain !== 'sea';
  if (hex === null && turn === null) return 'needs a hex, a turn or a carrier';
  if (hex !== null && (enter || (ashore && turn !== null))) return 'is on the map, so it cannot also arrive later';
  if (ashore) return side === 'german' && board.hex(hex).onShoreline ? 'is a German on the shoreline (1.3)' : null;
  if (type.kind === 'gun') return 'is a gun, and must have a carrier to arrive (8.1)';
  if (enter) return null;
  if (side === 'german') return 'is German, and cannot come by sea; give it a land hex or entry hexes';
  if (hex !== null) return board.offshore.includes(hex) ? null : 'is afloat away from the shoreline (8.1)';
  return turn !== null && turn <= lastStagedTurn(scenario) ? 'is due by the start, so it must be afloat (8.1)' : null;
}

/** The latest wave whose staging phase lies before the scenario's start. */
function lastStagedTurn({ start }: Scenario): number {
  if (!start || start.phase === 'german.setup') return 0;
  return start.phase === 'allied.assault' ? start.turn + 1 : start.turn;
}

function* stackIssues({ counters, markers, options }: Scenario): Issues {
  const stacks = new Map<string, (Counter | null)[]>();
  const add = (hex: string, piece: Counter | null): void => {
    stacks.set(hex, [...(stacks.get(hex) ?? []), piece]);
  };
  for (const counter of counters) if (counter.hex && !counter.carrier) add(counter.hex, counter);
  for (const { kind, hex } of markers) if (kind === 'wreck') add(hex, null);
  for (const [hex, stack] of stacks) {
    if (stack.length > options.stacking) {
      yield { path: 'units', message: `${hex} holds ${stack.length}, over the limit of ${options.stacking} (2.2)` };
    }
    if (new Set(stack.flatMap((piece) => piece?.side ?? [])).size > 1) {
      yield { path: 'units', message: `${hex} holds units of both sides (4.5)` };
    }
  }
}

function boatsAmong(counters: readonly Counter[]): Counter[] {
  return counters.filter(({ carrier, enter, side, unseen }) => side === 'allied' && !carrier && !enter && !unseen);
}

/** Those who start on the map, if any of them may still be afloat when this turn's wave is staged. */
export function afloatBeside(scenario: Scenario, turn: number | null): Counter[] {
  const { counters, start } = scenario;
  const stagesBeforeLanding = !start || ['german.setup', 'allied.movement', 'allied.staging'].includes(start.phase);
  return stagesBeforeLanding && turn === lastStagedTurn(scenario) + 1
    ? boatsAmong(counters).filter(({ hex }) => hex)
    : [];
}

/** 8.1: each wave must fit offshore, and in each sector. */
function* waveIssues(scenario: Scenario): Issues {
  const { board, counters, options, sectors } = scenario;
  const waiting = boatsAmong(counters).filter(({ hex }) => hex === null);
  for (const turn of new Set(waiting.map((boat) => boat.turn))) {
    const afloat = afloatBeside(scenario, turn);
    const due = waiting.filter((boat) => boat.turn === turn);
    for (const sector of [undefined, ...sectors]) {
      const area = sector?.hexes ?? board.offshore;
      const wave = due.filter((boat) => !sector || sectorOf(scenario, boat) === sector);
      const room = area.length * options.stacking - afloat.filter(({ hex }) => hex && area.includes(hex)).length;
      if (wave.length > room) {
        const where = sector ? `sector ${sector.name}` : 'the sea by the shoreline';
        yield {
          path: 'units',
          message: `the wave of turn ${turn} has ${wave.length} boats, but ${where} holds ${room} (8.1)`,
        };
      }
    }
  }
}

function* planIssues(scenario: Scenario): Issues {
  const { board, counters, landingPlan, options } = scenario;
  const berths = new Map<string, number>();
  for (const [index, { unit, sea, beach }] of landingPlan.entries()) {
    const path = `landingPlan[${index}]`;
    const boat = counters.find(({ id }) => id === unit);
    if (!boat || boat.carrier || boat.enter || boat.turn === null) {
      yield { path, message: `${unit} is not a boat of any wave` };
      continue;
    }
    const berth = `${boat.turn} ${sea}`;
    const berthed = (berths.get(berth) ?? 0) + 1;
    berths.set(berth, berthed);
    if (berthed > options.stacking) yield { path, message: `${sea} is full on turn ${boat.turn} (2.2)` };
    if (!stagingArea(scenario, boat).includes(sea)) yield { path, message: `${sea} is outside ${unit}'s sector (8.1)` };
    if (!board.hex(beach).onShoreline || board.distance(sea, beach) !== 1) {
      yield { path, message: `${beach} is not a shoreline hex that touches ${sea} (8.4)` };
    }
  }
}
