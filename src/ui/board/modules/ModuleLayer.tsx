import { lazy, type ReactElement, Suspense } from 'react';
import { Group } from 'react-konva';
import type { LayerProps, Layers } from './layers.ts';

function onDemand(fetchLayers: () => Promise<{ LAYERS: Layers }>): Layers {
  const part = (name: keyof Layers): Layers[keyof Layers] =>
    lazy(async () => ({ default: (await fetchLayers()).LAYERS[name] }));
  return { Ground: part('Ground'), Marks: part('Marks'), Effects: part('Effects') };
}

const FAMILIES = [
  { modules: ['bocage', 'recon', 'bag'], layers: onDemand(() => import('./InlandLayers.tsx')) },
  { modules: ['contacts'], layers: onDemand(() => import('../contacts/Layers.tsx')) },
  { modules: ['quick'], layers: onDemand(() => import('../quick/Layers.tsx')) },
] as const;

/** One layer of every optional rule in play. The others' drawing is never fetched. */
export function ModuleLayer({ name, ...props }: LayerProps & { name: keyof Layers }): ReactElement[] {
  return FAMILIES.filter(({ modules }) => modules.some((it) => props.position.scenario.modules[it])).map(
    ({ modules, layers: { [name]: Layer } }) => (
      <Group key={modules[0]}>
        <Suspense>
          <Layer {...props} />
        </Suspense>
      </Group>
    ),
  );
}
