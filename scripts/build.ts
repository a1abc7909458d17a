// Bundles the command into dist/, and compiles data/ to JSON beside it. Both are for a quick start.
import { mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, relative, resolve } from 'node:path';
import { build, type Plugin } from 'esbuild';
import { readCatalogFolder } from '../src/sources/catalog-folder.ts';

if (process.argv.includes('--clean')) rmSync('dist', { recursive: true, force: true });

const catalogs = readdirSync('data').map((name) => readCatalogFolder(join('data', name)));
mkdirSync('dist/catalog', { recursive: true });
writeJson(
  'projects',
  catalogs.map(({ project }) => project),
);
for (const catalog of catalogs) writeJson(catalog.project.name, catalog);

// esbuild makes a chunk for each set of lazy parts that share a file, and Node pays for every chunk that it loads.
// Having each lazy part import the whole command puts all that every run needs in one chunk.
const oneChunkAtStart: Plugin = {
  name: 'one-chunk-at-start',
  setup(bundler) {
    bundler.onResolve({ filter: /^\..*\.tsx?$/ }, ({ kind, path, resolveDir }) =>
      kind === 'dynamic-import' ? { namespace: 'lazy', path: relative('.', resolve(resolveDir, path)) } : undefined,
    );
    bundler.onLoad({ namespace: 'lazy', filter: /./ }, ({ path }) => ({
      contents: `import './src/cli/program.ts'; export * from ${JSON.stringify(`./${path}`)};`,
      resolveDir: '.',
    }));
  },
};

// Importing one of Node's own modules loads all of its lazy parts; requiring it loads only those that are used.
const requireBuiltins: Plugin = {
  name: 'require-builtins',
  setup(bundler) {
    bundler.onResolve({ filter: /^node:/ }, ({ kind, path }) =>
      kind === 'import-statement' ? { namespace: 'builtin', path } : undefined,
    );
    bundler.onLoad({ namespace: 'builtin', filter: /./ }, ({ path }) => ({
      contents: `module.exports = require(${JSON.stringify(path)});`,
    }));
  },
};

await build({
  entryPoints: { uplan: 'src/cli/main.ts' },
  outdir: 'dist',
  bundle: true,
  splitting: true,
  format: 'esm',
  platform: 'node',
  target: 'node20',
  // Node has these; esbuild would otherwise construct each such pattern anew at every use.
  supported: { 'regexp-unicode-property-escapes': true },
  minify: true,
  plugins: [oneChunkAtStart, requireBuiltins],
  legalComments: 'linked',
  define: { 'process.env.NODE_ENV': '"production"', 'process.env.DEV': '"false"' },
  external: ['react-devtools-core'],
  // Bundled CommonJS still calls require for Node's own modules.
  banner: {
    js: "import{createRequire as __createRequire}from'node:module';const require=__createRequire(import.meta.url);",
  },
  logLevel: 'warning',
});

function writeJson(name: string, value: unknown): void {
  writeFileSync(`dist/catalog/${name}.json`, JSON.stringify(value));
}
