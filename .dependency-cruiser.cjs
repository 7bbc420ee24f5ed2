/** A folder of src/ imports only from those before it here. Folders that share a place do not import each other. */
const LAYERS = [
  'hex',
  'scenario',
  'rules',
  'modules',
  'sequence',
  'game',
  'words',
  'table|ai|report|what-if',
  'night|lesson|match|design|quick|campaign',
  'ui|server',
  'cli',
];

/** The two doors through which the rules reach the modules. */
const HOOKS = '^src/modules/(facts|rule-hooks)\\.ts$';

const within = (folders) => `^src/(${folders.join('|')})/`;
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

module.exports = {
  forbidden: [
    ...LAYERS.slice(0, -1).map((layer, index) =>
      forbid(
        `${layer}-imports-downward`,
        { path: within([layer]) },
        { path: within(LAYERS.slice(index + 1)), ...(layer === 'rules' && { pathNot: HOOKS }) },
      ),
    ),
    ...LAYERS.filter((layer) => layer.includes('|')).map((layer) =>
      forbid(`${layer}-stay-apart`, { path: within([layer]) }, { path: within([layer]), pathNot: '^src/$1/' }),
    ),
    forbid('only-ui-imports-ui', { path: '^src/', pathNot: within(['ui']) }, { path: within(['ui']) }),
    forbid(
      'api-is-the-engine',
      { path: '^src/index' },
      { path: within(LAYERS.slice(LAYERS.indexOf('words'))), pathNot: within(['quick']) },
    ),
    forbid('only-hex-imports-honeycomb', { pathNot: within(['hex']) }, { path: 'honeycomb-grid' }),
    forbid('only-ui-draws', { pathNot: within(['ui']) }, { path: 'node_modules/(konva|react-konva)/' }),
    forbid(
      'only-pages-use-react',
      { pathNot: within(['ui', 'report/page', 'cli']) },
      { path: 'node_modules/(react|react-dom)/' },
    ),
    forbid('node-only-in-server-and-cli', { pathNot: within(['server', 'cli']) }, { dependencyTypes: ['core'] }),
    forbid('no-cycles', {}, { circular: true, viaOnly: { dependencyTypesNot: ['type-only'] } }),
  ],
  options: {
    doNotFollow: { path: 'node_modules' },
    tsPreCompilationDeps: true,
    tsConfig: { fileName: 'tsconfig.json' },
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
