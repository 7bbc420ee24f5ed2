import { readFileSync } from 'node:fs';
import { renderToStaticMarkup } from 'react-dom/server';
import type { AfterAction } from '../report/after-action.ts';
import { Report } from '../report/page/Report.tsx';
import type { Scenario } from '../scenario/scenario.ts';
import { projectPath } from '../server/project.ts';

/** A whole HTML document, which fetches nothing. */
export function reportPage(report: AfterAction, { board }: Scenario): string {
  const page = (
    <html lang="en-GB">
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <title>{`${report.scenario}: after-action report`}</title>
        <style>{readFileSync(projectPath('src/report/page/report.css'), 'utf8')}</style>
      </head>
      <body className="report-desk">
        <main>
          <Report report={report} board={board} />
        </main>
      </body>
    </html>
  );
  return `<!doctype html>\n${renderToStaticMarkup(page)}\n`;
}
