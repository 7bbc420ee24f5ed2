import type { ReactElement } from 'react';
import { freshName, provisionalId } from '../../design/ids.ts';
import { boardOf } from '../../design/sketch.ts';
import { FORT, markerTool, OBJECTIVE, sectorTool, zoneTool } from '../../design/tools.ts';
import { dropFromSectors, setZone, type ZoneName, zoneIn } from '../../design/zones.ts';
import { MARKER_KINDS } from '../../scenario/vocabulary.ts';
import { counted, MARKER_WORDS } from '../../words/terms.ts';
import { MarkerPicture } from '../counters/SpritePicture.tsx';
import { IconButton } from '../kit/IconButton.tsx';
import { useEditing } from './editing.ts';
import { entry, Group, HexesButton, NameField, ToolButton } from './fields.tsx';

const ZONES: Record<ZoneName, { name: string; usual: string }> = {
  setup: { name: 'Where the defenders may shift before turn 1', usual: 'nowhere' },
  obstacles: { name: 'Free set-up: obstacles', usual: 'all land' },
  garrison: { name: 'Free set-up: forts and units', usual: 'all but the beach' },
  positions: { name: 'Prepared positions in the hedges', usual: 'none' },
};

function Sectors(): ReactElement {
  const { design, edit } = useEditing();
  const fresh = { id: provisionalId(design.sectors), name: freshName(design.sectors, 'Sector') };
  return (
    <Group title="Sectors: where formations put to sea" field="sectors">
      {design.sectors.map(({ id, name, hexes }, index) => (
        <div key={id} className="field-row">
          <NameField
            label={`Sector ${index + 1}`}
            value={name}
            set={({ sectors }, value) => Object.assign(entry(sectors, id), { name: value })}
          />
          <ToolButton tool={sectorTool({ id, name })}>{counted(hexes.length, 'hex', 'hexes')}</ToolButton>
          <IconButton
            icon="close"
            label={`Remove the sector ${name}`}
            onClick={() => edit((sheet) => dropFromSectors(sheet, (_, owner) => owner === id))}
          />
        </div>
      ))}
      <ToolButton tool={sectorTool(fresh)}>Draw a new sector</ToolButton>
    </Group>
  );
}

export function WorksPart(): ReactElement {
  const { design, edit } = useEditing();
  return (
    <>
      <Group title="Obstacles, forts and objectives" field="objectives">
        <div className="tools">
          {MARKER_KINDS.map((kind) => (
            <ToolButton key={kind} tool={kind === 'fort' ? FORT : markerTool(kind)}>
              <MarkerPicture look={{ kind, count: 1, joins: kind === 'mines' ? [] : [1, 4] }} size={38} />
              {MARKER_WORDS[kind].name}
            </ToolButton>
          ))}
          <ToolButton tool={OBJECTIVE}>
            <span className="tool-objective" />
            Objective
          </ToolButton>
        </div>
      </Group>
      {(boardOf(design).offshore.length > 0 || design.sectors.length > 0) && <Sectors />}
      <Group title="Zones" field="zones">
        {(Object.keys(ZONES) as ZoneName[]).map((zone) => (
          <HexesButton
            key={zone}
            tool={zoneTool(zone)}
            hexes={zoneIn(design, zone)}
            {...ZONES[zone]}
            onClear={() => edit((sheet) => setZone(sheet, zone, []))}
          />
        ))}
      </Group>
    </>
  );
}
