import type { InputIssue } from './input-error.ts';
import type { Scenario } from './scenario.ts';

type Issues = Generator<InputIssue>;

function* bocageIssues({ board, modules: { bocage }, document: { map } }: Scenario): Issues {
  if (!bocage && (map.hedges?.length || map.wire?.length)) {
    yield { path: 'modules', message: 'the map has hedges or wire, which need the bocage module (14.1)' };
  }
  for (const [index, hex] of bocage?.positions.entries() ?? []) {
    const message = board.has(hex) ? board.hex(hex).terrain === 'sea' && `${hex} is sea` : `${hex} is not on the map`;
    if (message) yield { path: `modules.bocage.positions[${index}]`, message };
  }
}

/** 15.1: what in a scenario leaves no night before it. */
export function whyNoNight({ board, counters, start }: Scenario): string | null {
  const british = counters.filter(({ side }) => side === 'allied');
  if (british.some(({ hex, enter, unseen }) => (hex ? board.hex(hex).terrain === 'sea' : !enter && !unseen))) {
    return 'night reconnaissance cannot be combined with a landing (15.1)';
  }
  return start && start.phase !== 'german.setup'
    ? 'night reconnaissance comes before turn 1, so it takes no start (15.1)'
    : null;
}

function* reconIssues(scenario: Scenario): Issues {
  const { counters, modules } = scenario;
  if (!modules.recon) return;
  const patrols = counters.filter(({ type }) => type.abilities.includes('patrol'));
  const faults = [
    !modules.fog && 'night reconnaissance needs fog of war (15.1)',
    patrols.length === 0 && 'night reconnaissance needs a unit with the patrol ability (15.1)',
    whyNoNight(scenario),
  ];
  for (const message of faults) if (message) yield { path: 'modules.recon', message };
  for (const patrol of patrols) {
    const { id, side, enter, turn, carrier } = patrol;
    if (side === 'allied' && enter && turn === 1 && !carrier) continue;
    const message = `${id} is a patrol, so it must be Allied and walk on through entry hexes from turn 1 (15.1)`;
    yield { path: `units[${counters.indexOf(patrol)}]`, message };
  }
}

function* bagIssues({ modules }: Scenario): Issues {
  const ids = modules.bag?.batteries.map(({ id }) => id) ?? [];
  for (const [index, id] of ids.entries()) {
    if (ids.indexOf(id) < index) yield { path: `modules.bag.batteries[${index}]`, message: `"${id}" is listed twice` };
  }
}

/** Each module must have what it needs, and suit the others. References have been checked. */
export function moduleIssues(scenario: Scenario): InputIssue[] {
  return [...bocageIssues(scenario), ...reconIssues(scenario), ...bagIssues(scenario)];
}
