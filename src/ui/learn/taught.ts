/** The shipped scenarios that have a lesson of their own, by name, with its file in `lessons/beyond`. */
export const TAUGHT: ReadonlyMap<string, string> = new Map([
  ['Bocage', 'bocage'],
  ['Night Patrol', 'night-patrol'],
  ['Hedgerow Company', 'hedgerow-company'],
]);
