import { isLevel } from '../ai/levels.ts';
import { readSave } from '../game/save.ts';
import { InputError, parseInput } from '../scenario/input-error.ts';
import { SIDES } from '../scenario/vocabulary.ts';
import { anySeed } from '../table/dice.ts';
import { nightFor, wholeSides } from '../table/night-settings.ts';
import { PERSON, peopleIn, settingsFor, settingsSchema } from '../table/settings.ts';
import { Table } from '../table/table.ts';

/** A save with no table of its own is for two people. Throws an InputError. */
export function reopenTable(save: string, [diceSeed, computerSeed] = [anySeed(), anySeed()]): Table {
  const subject = "The save's table cannot be set";
  const { game, table } = readSave(save);
  if (table === undefined)
    return new Table(game, settingsFor({ allied: PERSON, german: PERSON }, diceSeed, computerSeed));
  const settings = parseInput(settingsSchema, table, subject);
  const issues = SIDES.map((side) => ({ path: `seats.${side}.player`, player: settings.seats[side].player }))
    .filter(({ player }) => player !== PERSON && !isLevel(player))
    .map(({ path, player }) => ({ path, message: `this version has no computer level "${player}"` }));
  if (settings.post && (peopleIn(settings).length < 2 || settings.night)) {
    issues.push({ path: 'post', message: 'it needs two people and no referee' });
  }
  if (issues.length > 0) throw new InputError(subject, issues);
  return new Table(game, settings);
}

/** Gives any game a referee, if it has none. */
export function refereed(table: Table): Table {
  const { game, settings } = table;
  const night = settings.night ?? nightFor(wholeSides(game.position.scenario.sides));
  return new Table(game, { ...settings, takeBacks: undefined, post: undefined, night });
}
