import type { ModuleEvent } from '../../modules/facts.ts';
import type { Foretellers } from '../telling.ts';
import { batteryName, between, needsWords } from '../terms.ts';
import { CONTACTS_FORETELLERS } from './contacts.ts';
import { QUICK_FORETELLERS } from './quick.ts';

export const MODULE_FORETELLERS: Foretellers<ModuleEvent['type']> = {
  ...CONTACTS_FORETELLERS,
  ...QUICK_FORETELLERS,
  'hedge-tested': ({ unit }, { names }) => [
    `Dice say whether ${names(unit)} will get over the hedge.`,
    'Foot units roll two dice and tracked vehicles four, and two 5s or 6s leave them stuck.',
  ],
  'charge-laid': ({ unit, hexside }, { names }) => [
    `${names(unit)} will lay a charge ${between(hexside)}.`,
    'It takes a whole turn, and can be blown from the next.',
  ],
  'charge-cut': ({ unit, hexside }, { names }) => [
    `${names(unit)} will cut the charge ${between(hexside)}.`,
    "An engineer beside an enemy's charge makes it safe in a whole turn.",
  ],
  'charge-blown': ({ unit, hexside }, { names }) => [
    `${names(unit)} will blow the charge ${between(hexside)}.`,
    'It leaves a gap that anyone can drive and see through.',
  ],
  'spotting-tried': ({ unit, hex, needs }, { names }) => [
    `A die says whether ${names(unit)} will make anything out in ${hex}.`,
    `It needs ${needsWords(needs)}, and a failure gives the sentries a roll.`,
  ],
  'registration-tried': ({ unit, hex, needs }, { names }) => [
    `A die says whether ${names(unit)} will register ${hex}.`,
    `It needs ${needsWords(needs)}, and each try makes the next easier.`,
  ],
  'watch-kept': ({ count }) => [
    'Dice say whether the sentries see anything.',
    `All ${count} must show a 5 or a 6. They are rolled even if nobody is near, so the roll tells nothing.`,
  ],
  'patrol-returned': ({ unit }, { names }) => [
    `${names(unit)} will report in.`,
    'Only what a patrol brings home is revealed or registered.',
  ],
  'dawn-broke': () => ['Dawn will break.', 'The chips that came home become the units that they stand for.'],
  'fired-as-registered': ({ units, hex }, { names }) => [
    `${names(...units)} will fire on ${hex}.`,
    'Fire on a registered hex needs no observer, and falls at once.',
  ],
  'token-drawn': () => [
    'A token will be drawn from the bag.',
    'Its side activates one piece. The timer ends the round.',
  ],
  'activation-ended': ({ side }, { scenario }) => [
    `The ${scenario.sides[side]} side will finish with its token.`,
    'A token is good for one piece, and then the next is drawn.',
  ],
  'token-skipped': () => ['The token will be skipped.', 'A side may give up a token, and keep its pieces ready.'],
  'took-cover': ({ unit }, { names }) => [
    `${names(unit)} will take cover.`,
    'That halves all fire at it for the round, and costs its activation.',
  ],
  'stood-fast': ({ unit }, { names }) => [
    `${names(unit)} will stand fast.`,
    'It takes the full attack, and keeps its activation.',
  ],
  commanded: ({ unit, by }, { names }) => [
    `${names(by)} will rally ${names(unit)}.`,
    'A commander rallies twice a round within three hexes, or once if he acts.',
  ],
  'barrage-fired': ({ battery, hex }, { scenario }) => [
    `${batteryName(scenario, battery)} will fire on ${hex}.`,
    scenario.modules.contacts
      ? 'It needs no die, and spends one of its missions.'
      : 'An off-map battery spends a token and a shot, and artillery also strikes the hexes round its target.',
  ],
  'rally-tried': ({ unit, needs }, { names }) => [
    `A die says whether ${names(unit)} will rally.`,
    `It needs ${needsWords(needs)}.`,
  ],
  'hexside-changed': null,
  'charge-set': null,
  'activation-set': null,
  'time-passed': null,
  'chip-placed': null,
  'found-empty': null,
  'sightings-exchanged': null,
  'caught-sight': null,
  'lost-in-the-dark': null,
  'patrols-reported': null,
  activated: null,
  resupplied: null,
};
