import { aimsFrom } from '../ai/drift.ts';
import type { HexId } from '../hex/id.ts';
import { DIE_FACES } from '../rules/dice.ts';
import { driftedHex } from '../rules/landing.ts';
import { comesBySea } from '../scenario/free-setup.ts';
import type { Counter } from '../scenario/scenario.ts';
import { stagingArea } from '../scenario/sectors.ts';
import type { Design } from './design.ts';
import { sketchOf } from './sketch.ts';

type Berth = Design['landingPlan'][number];

/** What an arrival is reckoned to cost: on a block, on mines, and for each boat that is expected in the hex already. */
const WORRY = { block: 12, mines: 3, crowd: 1 };

const isFunny = ({ type }: Counter): boolean =>
  type.abilities.some((it) => ['flail', 'avre', 'bridgelayer', 'bobbin'].includes(it));

/** Keeps each boat off the blocks and the mines, and spreads each wave along its sector from the middle, where the Funnies go. */
export function suggestedPlan(design: Design): Berth[] {
  const { scenario } = sketchOf(design);
  const { board, counters, markers, options } = scenario;
  const arrivals = (beach: HexId): HexId[] => DIE_FACES.map((die) => driftedHex(board.shoreline, beach, die));
  const has = (hex: HexId, kind: string): number => Number(markers.some((it) => it.hex === hex && it.kind === kind));
  const plan: (Berth & { turn: number | null })[] = [];
  const boats = counters.filter((it) => comesBySea(it) && !it.carrier);
  for (const boat of boats.toSorted((a, b) => Number(isFunny(b)) - Number(isFunny(a)))) {
    const wave = plan.filter(({ turn }) => turn === boat.turn);
    const expected = wave.flatMap(({ beach }) => arrivals(beach));
    const area = board.offshore.filter((hex) => stagingArea(scenario, boat).includes(hex));
    const afloatIn = (sea: HexId): number => wave.filter((it) => it.sea === sea).length;
    const worryOf = (hex: HexId): number =>
      WORRY.block * has(hex, 'block') +
      WORRY.mines * has(hex, 'mines') +
      (WORRY.crowd * expected.filter((it) => it === hex).length) / DIE_FACES.length;
    const choices = area.flatMap((sea, index) =>
      aimsFrom(board, sea).map((beach) => {
        const offCentre = Math.abs(index - (area.length - 1) / 2) / area.length;
        return {
          sea,
          beach,
          worry: arrivals(beach).reduce((sum, hex) => sum + worryOf(hex), afloatIn(sea) + offCentre),
        };
      }),
    );
    const [choice] = choices.filter(({ sea }) => afloatIn(sea) < options.stacking).sort((a, b) => a.worry - b.worry);
    if (choice) plan.push({ unit: boat.id, sea: choice.sea, beach: choice.beach, turn: boat.turn });
  }
  return boats.flatMap(({ id }) =>
    plan.filter(({ unit }) => unit === id).map(({ unit, sea, beach }) => ({ unit, sea, beach })),
  );
}
