import { type ReactElement, useEffect } from 'react';
import { blankDesign, inlandDesign } from '../../design/design.ts';
import { needBocage } from '../../design/hedges.ts';
import { counted } from '../../words/terms.ts';
import { Store, useStore } from '../kit/store.ts';
import { announce, complain } from '../kit/Toast.tsx';
import { keptPapers } from '../storage/papers.ts';
import { Designs, designOn } from './Designs.tsx';
import { Editor } from './Editor.tsx';
import { type Delivery, deliveryOf, takeTables, takeTypes } from './intake.ts';
import { Workbench } from './workbench.ts';
import './design.css';

/** It outlasts this screen, so that undo is still there after a trial game. */
const shop = new Store<{ bench: Workbench | null; opened: number }>({ bench: null, opened: 0 });

const open = (bench: Workbench | null): void => shop.publish({ bench, opened: shop.snapshot().opened + 1 });

/** A scenario is opened as a new one. A map or any table goes into that, or the open one, or else a bare one. */
function receive({ designs, maps: [map], types, tables }: Delivery): void {
  if (designs.length > 0 && shop.snapshot().bench?.snapshot().failure) {
    complain('The open scenario is not being kept. Export it and leave it, before you open another.');
    return;
  }
  const bare = tables.length > 0 ? inlandDesign : blankDesign;
  const [bench = shop.snapshot().bench ?? new Workbench(bare(14, 10))] = designs.map((design) => new Workbench(design));
  if (bench !== shop.snapshot().bench) open(bench);
  if (designs.length > 0)
    announce(`Imported as ${counted(designs.length, 'new scenario')}. Any others are still in the list.`);
  if (map) {
    bench.edit((sheet) => {
      sheet.map = map;
      if (map.hedges?.length || map.wire?.length) needBocage(sheet);
    });
    announce('Took the map in place of the old one. Undo brings that back.');
  }
  if (types.length > 0) takeTypes(bench.edit, types);
  if (tables.length > 0) takeTables(bench, tables);
}

const ADDRESSED = '#design=';

async function reopen(id: string): Promise<void> {
  const paper = (await keptPapers('scenario').catch(() => [])).find((it) => it.id === id);
  const design = paper && designOn(paper);
  if (design) open(new Workbench(design, paper));
}

/** The page's address names the open scenario, so that a reload comes back to it. */
function Addressed({ bench }: { bench: Workbench }): ReactElement {
  const { id } = useStore(bench);
  useEffect(() => {
    const address = (hash: string): void =>
      history.replaceState(history.state, '', location.pathname + location.search + hash);
    address(ADDRESSED + id);
    return () => address('');
  }, [id]);
  return <Editor bench={bench} onLeave={() => bench.keep().then(() => open(null))} />;
}

/** `handed` are files that have been found readable. */
export function DesignScreen({ handed }: { handed: readonly File[] }): ReactElement {
  const { bench, opened } = useStore(shop);
  useEffect(() => {
    if (handed.length > 0) void deliveryOf(handed).then(receive);
    else if (!shop.snapshot().bench && location.hash.startsWith(ADDRESSED))
      void reopen(location.hash.slice(ADDRESSED.length));
  }, [handed]);
  return bench ? <Addressed key={opened} bench={bench} /> : <Designs onOpen={open} />;
}
