import type { ReactElement } from 'react';
import { Segments } from '../../kit/Segments.tsx';
import { IDLE, type MissionPage, useEditing } from '../editing.ts';
import { ContactsPage } from './ContactsPage.tsx';
import { PackagesPage } from './PackagesPage.tsx';
import { SupportPage } from './SupportPage.tsx';
import { TablesPage } from './TablesPage.tsx';
import './mission.css';

const NAMES: Record<MissionPage, string> = {
  contacts: 'Contacts',
  tables: 'Tables',
  packages: 'Packages',
  support: 'Support',
};

const PAGES: Record<MissionPage, () => ReactElement> = {
  contacts: ContactsPage,
  tables: TablesPage,
  packages: PackagesPage,
  support: SupportPage,
};

/** Section 17 */
export function MissionPart(): ReactElement {
  const { page, attend } = useEditing();
  const Page = PAGES[page];
  return (
    <>
      <div className="entry-pages">
        <Segments legend="Page" value={page} labels={NAMES} onChange={(next) => attend({ ...IDLE, page: next })} />
      </div>
      <Page />
    </>
  );
}
