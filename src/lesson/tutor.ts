import { hasNothingToDo } from '../game/choices.ts';
import { decision, type Game, play } from '../game/game.ts';
import { known } from '../game/knowledge.ts';
import { whyNot } from '../game/legality.ts';
import { facesOf, showsItsDie } from '../game/throws.ts';
import { tokensInOrder } from '../modules/bag/tokens.ts';
import type { Order } from '../rules/orders.ts';
import type { Position } from '../rules/state.ts';
import { answerBy } from '../table/standing-orders.ts';
import { phaseName } from '../words/terms.ts';
import { allHold } from './goals.ts';
import type { Lesson, Scene } from './lesson.ts';
import { fits, orderFor } from './patterns.ts';
import { predictionIn } from './predictions.ts';
import type { Choice, LessonStep, Pattern } from './schema.ts';

/** What a lesson is waiting for. */
export type Cue =
  | { readonly kind: 'read' | 'watch' | 'order' | 'done' | 'failed' | 'broken' }
  /** A die that has been predicted awaits the learner's hand. */
  | { readonly kind: 'roll'; readonly isAwaited: boolean }
  | { readonly kind: 'choose'; readonly question?: string; readonly choices: readonly Choice[] }
  /** An order that needs no learner. `rest` is what the step has left once it is given. */
  | { readonly kind: 'automatic'; readonly order: Order; readonly rest?: Partial<Place> };

/** Where a learner stands in a lesson. An immutable value. */
export interface Place {
  readonly lesson: Lesson;
  readonly scene: number;
  readonly step: number;
  readonly game: Game;
  /** The game as this step found it, and as each earlier step of the scene did. */
  readonly openings: readonly Game[];
  readonly cue: Cue;
  /** The reply to what the learner last did. */
  readonly word: { readonly text: string; readonly isRight: boolean } | null;
  /** The orders still to be given for the learner, and by the enemy in a puzzle. */
  readonly script: readonly Pattern[];
  readonly enemy: readonly Pattern[];
  /** The step is being done for the learner. */
  readonly isShown: boolean;
  readonly rolled: number;
  readonly drawn: number;
  /** The order asked for has been given; or, where none is named, any but End. */
  readonly hasActed: boolean;
  /** A phase of the learner's has just ended by itself, so a habitual End would throw away the next. */
  readonly hasPassed: boolean;
  /** The step's `until` has come. */
  readonly isLate: boolean;
}

/** When a step names no dice. After those that it names, the last is repeated. */
const USUAL_FACE = 4;

/** How many dice after its own a "worst" die reckons with. */
const FORESIGHT = 1;

/** In one step. Beyond this, it is waiting for something that will never come. */
const MOST_ORDERS = 500;

const NOT_THAT = 'That is allowed, but it is not what this step asks for.';
const TOO_LATE = 'That did not reach the goal.';

const UNBEGUN = {
  cue: { kind: 'read' },
  word: null,
  script: [],
  enemy: [],
  isShown: false,
  rolled: 0,
  drawn: 0,
  hasActed: false,
  hasPassed: false,
  isLate: false,
} as const;

export const sceneAt = ({ lesson, scene }: Place): Scene => lesson.scenes[scene] as Scene;
export const stepAt = (place: Place): LessonStep => sceneAt(place).steps[place.step] as LessonStep;

function ownPosition({ game }: Place): Position {
  const seat = decision(game)?.seat;
  return seat && seat !== 'dice' ? known(game.position, seat) : game.position;
}

function facesAt({ game }: Place): number[] {
  const asked = decision(game);
  return facesOf(asked?.seat === 'dice' ? asked.sides : 0);
}

/** Can the dice that come next, up to `depth` of them, make the learner fail? */
function canSpoil(from: Place, depth: number): boolean {
  let place = from;
  while (place.cue.kind === 'automatic') place = onward(place) as Place;
  const { kind } = place.cue;
  if (kind === 'roll') return depth > 0 && facesAt(place).some((value) => canSpoil(rolledAs(place, value), depth - 1));
  return kind === 'failed' || kind === 'broken';
}

function faceAt(place: Place): number {
  const { dice = [] } = stepAt(place);
  const { face = USUAL_FACE } = dice[place.rolled] ?? dice.at(-1) ?? {};
  const faces = facesAt(place);
  const wanted = face === 'worst' ? faces.findLast((value) => canSpoil(rolledAs(place, value), FORESIGHT)) : face;
  return Math.min(wanted ?? USUAL_FACE, faces.length);
}

function rolledAs(place: Place, value: number): Place {
  return played(place, { type: 'roll', value });
}

function scripted(place: Place, list: 'script' | 'enemy'): Cue | null {
  const [first, ...rest] = place[list];
  const order = first && orderFor(first, ownPosition(place));
  return order ? { kind: 'automatic', order, rest: { [list]: rest } } : null;
}

/** Lets a phase or a shot go by. */
function idling({ game }: Place): Cue {
  const order = ([{ type: 'end' }, { type: 'pass' }] as const).find((it) => !whyNot(game.position, it));
  return order ? { kind: 'automatic', order } : { kind: 'broken' };
}

/** The token that the step names, else one of the learner's, else any. */
function drawing(place: Place): Cue {
  const tokens = tokensInOrder(place.game.position);
  const wanted = stepAt(place).draws?.[place.drawn] ?? sceneAt(place).side;
  const order = { type: 'roll', value: Math.max(tokens.indexOf(wanted), 0) + 1 } as const;
  return { kind: 'automatic', order, rest: { drawn: place.drawn + 1 } };
}

/** A die, a draw, or the enemy's answer to fire or a move: whatever must be settled before a step can be judged. */
function interruption(place: Place): Cue | null {
  const [asked, step] = [decision(place.game), stepAt(place)];
  if (asked?.seat === 'dice') {
    if (asked.purpose === 'draw') return drawing(place);
    const prediction = predictionIn(place.game.position, step.dice?.[place.rolled]?.predict);
    return prediction ? { kind: 'choose', ...prediction } : { kind: 'roll', isAwaited: false };
  }
  if (asked?.seat === sceneAt(place).side) return null;
  if (asked?.kind === 'take-cover') return scripted(place, 'enemy') ?? idling(place);
  if (asked?.kind !== 'opportunity-fire') return null;
  const order = answerBy({ mode: step.enemyFires ? 'fire-at' : 'hold', odds: '1-4' }, ownPosition(place));
  return order && { kind: 'automatic', order };
}

function turnOfPlay(place: Place): Cue {
  if (decision(place.game)?.seat !== sceneAt(place).side) return scripted(place, 'enemy') ?? idling(place);
  const isIdle = hasNothingToDo(ownPosition(place)) && stepAt(place).do?.type !== 'end';
  const passing: Cue = { kind: 'automatic', order: { type: 'end' }, rest: { hasPassed: true } };
  return scripted(place, 'script') ?? (isIdle ? passing : { kind: place.isShown ? 'broken' : 'order' });
}

/** Works out what is wanted, once a step with orders in it is under way. */
function settled(place: Place): Place {
  const { puzzle, watch, until, wrong = TOO_LATE, after } = stepAt(place);
  const { position } = place.game;
  const cued = (cue: Cue): Place => ({ ...place, cue });
  const done: Place = { ...place, cue: { kind: 'done' }, word: after ? { text: after, isRight: true } : null };
  if (place.game.history.length > (place.openings.at(-1)?.history.length ?? 0) + MOST_ORDERS)
    return cued({ kind: 'broken' });
  const interrupting = interruption(place);
  if (interrupting) return cued(interrupting);
  if (puzzle) {
    if (allHold(position, puzzle.goal)) return done;
    const slip = puzzle.slips.find(({ when }) => allHold(position, when));
    if (!slip && !place.isLate && !position.state.result) return cued(turnOfPlay(place));
    if (place.isShown) return cued({ kind: 'broken' });
    return { ...place, cue: { kind: 'failed' }, word: { text: slip?.say ?? wrong, isRight: false } };
  }
  if (watch && place.script.length > 0) return cued(scripted(place, 'script') ?? idling(place));
  if (!watch && !place.hasActed) return cued(turnOfPlay(place));
  return until && !place.isLate ? cued(idling(place)) : done;
}

function opened(lesson: Lesson, scene: number, openings: readonly Game[]): Place {
  const game = openings.at(-1) as Game;
  const place: Place = { ...UNBEGUN, lesson, scene, step: openings.length - 1, game, openings };
  const { choices, watch, puzzle, do: wanted } = stepAt(place);
  if (choices) return { ...place, cue: { kind: 'choose', choices } };
  if (watch) return { ...place, cue: { kind: 'watch' }, script: watch };
  return wanted || puzzle ? settled({ ...place, enemy: puzzle?.enemy ?? [] }) : place;
}

export function atScene(lesson: Lesson, scene: number): Place {
  return opened(lesson, scene, [(lesson.scenes[scene] as Scene).game]);
}

/** The same step from its start. */
export function again({ lesson, scene, openings }: Place): Place {
  return opened(lesson, scene, openings);
}

function played(place: Place, order: Order): Place {
  const game = play(place.game, order);
  const { until, do: wanted } = stepAt(place);
  const isOwn = decision(place.game)?.seat === sceneAt(place).side;
  return settled({
    ...place,
    game,
    word: null,
    rolled: place.rolled + Number(order.type === 'roll' && showsItsDie(place.game.position)),
    hasActed: place.hasActed || (wanted ? isOwn && fits(order, wanted, place.game.position) : order.type !== 'end'),
    isLate: place.isLate || game.history.step.events.some((it) => it.type === 'phase-began' && it.phase === until),
  });
}

/** A legal order from the learner. One that the step does not ask for is not played, and gets a word instead. */
export function ordered(place: Place, order: Order): Place {
  const { do: wanted, slips = [], wrong = NOT_THAT } = stepAt(place);
  const { position } = place.game;
  const heeded = { ...place, hasPassed: false };
  if (!wanted && place.hasPassed && order.type === 'end') {
    const now = `the ${phaseName(position.scenario, position.state.phase)} phase of turn ${position.state.turn}`;
    const text = `The last phase ended by itself. This is ${now}, and you have given no order in it. Press End again to skip it.`;
    return { ...heeded, word: { text, isRight: false } };
  }
  if (!wanted || fits(order, wanted, position)) return played(heeded, order);
  const text = slips.find((slip) => fits(order, slip.order, position))?.say ?? wrong;
  return { ...place, word: { text, isRight: false } };
}

export function chosen(place: Place, { right = false, reply }: Choice): Place {
  const next: Cue = stepAt(place).choices ? { kind: 'done' } : { kind: 'roll', isAwaited: true };
  return { ...place, word: { text: reply, isRight: right }, cue: right ? next : place.cue };
}

/** Does whatever is wanted for the learner, or goes on to the next step. Null after the last. */
export function onward(place: Place): Place | null {
  const { lesson, scene, cue, game, openings } = place;
  const { do: wanted, puzzle } = stepAt(place);
  switch (cue.kind) {
    case 'automatic':
      return played({ ...place, ...cue.rest }, cue.order);
    case 'roll':
      return rolledAs(place, faceAt(place));
    case 'watch':
      return settled(place);
    case 'choose':
      return chosen(place, cue.choices.find(({ right }) => right) as Choice);
    case 'order':
    case 'failed':
      return settled({ ...again(place), isShown: true, script: puzzle?.solution ?? [wanted as Pattern] });
    default:
      if (cue.kind !== 'broken' && place.step + 1 < sceneAt(place).steps.length)
        return opened(lesson, scene, [...openings, game]);
      return scene + 1 < lesson.scenes.length ? atScene(lesson, scene + 1) : null;
  }
}

/** The start of this step if anything has been played in it, and otherwise of the one before. Null at the first. */
export function backward(place: Place): Place | null {
  const { lesson, scene, openings } = place;
  if (place.hasActed || place.rolled > 0) return again(place);
  if (openings.length > 1) return opened(lesson, scene, openings.slice(0, -1));
  if (scene === 0) return null;
  let earlier = atScene(lesson, scene - 1);
  for (let next = onward(earlier); next?.scene === earlier.scene; next = onward(next)) earlier = next;
  return again(earlier);
}
