import react from '@vitejs/plugin-react';
import { defineConfig, type Plugin } from 'vite';
import { VitePWA } from 'vite-plugin-pwa';
import { readCampaign } from './src/cli/campaign-files.ts';
import { readLesson, readScenario } from './src/cli/files.ts';

/** `?listing` is what `src/ui/title/catalogue.ts` lists, and `?body` is the document without the map that it holds. */
function scenarioPart(file: string, part: string | undefined): object {
  const { document, name, summary, minutes, turns, counters, modules } = readScenario(file);
  const { map, ...body } = document;
  if (part === 'listing') return { name, summary, minutes, turns, modules, counters: { length: counters.length }, map };
  return part === 'body' ? body : document;
}

/** Importing a scenario, lesson or campaign file gives its checked, self-contained document, so the page needs no YAML or CSV reader. */
function scenarioFiles(): Plugin {
  return {
    name: 'scenario-files',
    load(id) {
      const [, file, folder, part] =
        /^(.*\/(scenarios|lessons|campaigns)\/(?:beyond\/)?[^/]+\.yaml)(?:\?(listing|body))?$/.exec(id) ?? [];
      if (!file) return null;
      const read = folder === 'lessons' ? readLesson : readCampaign;
      const data = folder === 'scenarios' ? scenarioPart(file, part) : read(file).document;
      return { code: `export default ${JSON.stringify(data)}`, moduleType: 'js' };
    },
  };
}

/**
 * Importing `./x.ts?entry` gives the address of that module as an entry of the same build. A worker started from it
 * shares the engine's chunk with the page, where Vite's own worker bundle would hold a second copy.
 */
function workerEntries(): Plugin {
  return {
    name: 'worker-entries',
    load(id) {
      if (!id.endsWith('?entry')) return null;
      const { command, root } = this.environment.config;
      const file = id.slice(0, -'?entry'.length);
      if (command === 'serve') return `export default ${JSON.stringify(file.slice(root.length))}`;
      return `export default import.meta.ROLLUP_FILE_URL_${this.emitFile({ type: 'chunk', id: file })}`;
    },
  };
}

/** A new version waits until no page uses the old one, or until `src/ui/offline/updates.ts` lets it in. */
function offlineCopy(): Plugin[] {
  const night = '#1d2523';
  return VitePWA({
    injectRegister: false,
    manifest: {
      name: 'H-Hour',
      short_name: 'H-Hour',
      description: 'A hex wargame of the British landings in Normandy.',
      lang: 'en-GB',
      theme_color: night,
      background_color: night,
      icons: [
        { src: 'icon.svg', sizes: 'any', type: 'image/svg+xml' },
        { src: 'icon-512.png', sizes: '512x512', type: 'image/png', purpose: 'any maskable' },
      ],
    },
    workbox: { globPatterns: ['**/*.{html,js,css,woff2}'], clientsClaim: true },
  });
}

export default defineConfig({
  base: './',
  plugins: [react(), scenarioFiles(), workerEntries(), offlineCopy()],
  // Konva's core alone; `board/shapes.tsx` imports the few ready-made shapes that are drawn.
  resolve: {
    alias: [
      { find: /^konva$/, replacement: 'konva/lib/Core.js' },
      { find: /^react-konva$/, replacement: 'react-konva/es/ReactKonvaCore.js' },
    ],
  },
  optimizeDeps: { include: ['comlink', 'd3-contour'] },
  build: {
    outDir: 'dist/app',
    chunkSizeWarningLimit: 900,
    // A worker has no document to put preload links in.
    modulePreload: { resolveDependencies: (_, files, { hostId }) => (hostId.includes('.worker') ? [] : files) },
    rolldownOptions: {
      output: {
        // Few large chunks compress better than many small. Workers load all but `app`, and must find no DOM there.
        codeSplitting: {
          groups: [
            {
              name: 'base',
              tags: ['$initial'],
              test: /src[\\/]hex[\\/]|src[\\/]scenario[\\/]vocabulary|comlink|preload-helper/,
            },
            {
              name: 'engine',
              tags: ['$initial'],
              test: /src[\\/](scenario|rules|modules|sequence|game|table)[\\/]|src[\\/]ai[\\/](advice|chance|drift|levels)\.ts/,
            },
            { name: 'terrain', tags: ['$initial'], test: /src[\\/]ui[\\/]terrain[\\/](land|plates)[\\/]/ },
            {
              name: 'app',
              tags: ['$initial'],
              test: /src[\\/]ui[\\/](?!main|.*worker)|node_modules[\\/]react-dom[\\/](client|cjs[\\/]react-dom-client)/,
            },
          ],
        },
      },
    },
  },
});
