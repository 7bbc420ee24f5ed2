import { withoutMines } from '../../rules/intelligence.ts';
import { countersOf, type Scenario } from '../../scenario/scenario.ts';
import type { UnitEntry } from '../../scenario/schema.ts';
import type { Side } from '../../scenario/vocabulary.ts';
import { hasSetUp } from './sightings.ts';

function unplaced({ hex: _, dispersed: __, carrier: ___, ...entry }: UnitEntry): UnitEntry {
  return { ...entry, unseen: true };
}

/** 13.1 and 13.3: the scenario without the mines, or the hexes in which the enemy starts ashore. */
export function knownScenario(scenario: Scenario, viewer: Side | 'audience'): Scenario {
  const { board, document } = scenario;
  const isSecret = (side: Side): boolean => side !== viewer && (side === 'german' || !hasSetUp(scenario));
  const hidden = new Set(
    scenario.counters.flatMap(({ id, side, hex }) =>
      isSecret(side) && hex && board.hex(hex).terrain !== 'sea' ? id : [],
    ),
  );
  const markers = viewer === 'german' ? document.markers : withoutMines(document.markers);
  const units = document.units.map((entry) => (hidden.has(entry.id) ? unplaced(entry) : entry));
  const added = scenario.counters.slice(units.length);
  const known = { ...document, units, markers };
  return { ...scenario, document: known, markers, counters: [...countersOf(known), ...added] };
}
