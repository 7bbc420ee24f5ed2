import { contactsIssues } from './contacts-checks.ts';
import type { InputIssue } from './input-error.ts';
import { hexIssues, repeatIssues } from './module-references.ts';
import { quickIssues } from './quick-checks.ts';
import type { Scenario } from './scenario.ts';

type Issues = Generator<InputIssue>;

function* bocageIssues(scenario: Scenario): Issues {
  const [{ bocage }, { map }] = [scenario.modules, scenario.document];
  if (!bocage && (map.hedges?.length || map.wire?.length)) {
    yield { path: 'modules', message: 'the map has hedges or wire, which need the bocage module (14.1)' };
  }
  yield* hexIssues(scenario, 'modules.bocage.positions', bocage?.positions ?? []);
}

/** 17.1 and 18.1: a mission with contacts, or a quick battle, is played as it is written. */
export function isPlayedAsWritten({ modules }: Pick<Scenario, 'modules'>): boolean {
  return Boolean(modules.contacts ?? modules.quick);
}

function* companyIssues(scenario: Scenario): Issues {
  const { modules, options, start, setup, board } = scenario;
  if (!isPlayedAsWritten(scenario)) return;
  const [name, what, rule] = modules.quick
    ? ['quick', 'a quick battle', '18.1']
    : ['contacts', 'a mission with contacts', '17.1'];
  const friends = modules.quick ? [name] : [name, 'bocage'];
  const faults = [
    ...Object.keys(modules).map((other) => !friends.includes(other) && `the ${other} module`),
    (options.freeSetup || setup) && 'a set-up',
    start && 'a start',
    board.hexes.some(({ terrain }) => terrain === 'sea') && 'the sea',
  ];
  for (const fault of faults) {
    if (fault) yield { path: `modules.${name}`, message: `${what} cannot be combined with ${fault} (${rule})` };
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

/** Each module must have what it needs, and suit the others. References have been checked. */
export function moduleIssues(scenario: Scenario): InputIssue[] {
  return [
    ...bocageIssues(scenario),
    ...reconIssues(scenario),
    ...repeatIssues('modules.bag.batteries', scenario.modules.bag?.batteries ?? []),
    ...contactsIssues(scenario),
    ...quickIssues(scenario),
    ...companyIssues(scenario),
  ];
}
