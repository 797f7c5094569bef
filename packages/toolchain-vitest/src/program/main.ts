// Runs one of the workbench's files as a program, loaded as the tests would load it.
import inspector from 'node:inspector';
import { resolve } from 'node:path';
import { createServer, createServerModuleRunner, normalizePath } from 'vite';
import { findConfig, loadConfig } from '../host/config.ts';
import { vitestEvaluator } from '../vitest-internals/evaluator.ts';
import { describeError } from './describe-error.ts';

const folder = process.cwd();
const [mode, file = ''] = process.argv.splice(2, 2);
process.argv[1] = resolve(file);
process.on('uncaughtException', (error) => {
  console.error(describeError(error, normalizePath(folder)));
  process.exit(1);
});

const { settings } = await loadConfig(folder, findConfig(folder), Infinity);
const { environments } = await createServer({
  ...settings,
  configFile: false,
  logLevel: 'silent',
  server: { middlewareMode: true, watch: null, ws: false },
  optimizeDeps: { noDiscovery: true },
});
const modules = createServerModuleRunner(environments.ssr, {
  hmr: false,
  sourcemapInterceptor: 'prepareStackTrace',
  evaluator: await vitestEvaluator(),
});

if (mode === 'inspect') {
  console.error('Waiting for a debugger. Attach your editor to Node, or open chrome://inspect.');
  inspector.open(undefined, undefined, true);
}
await modules.import(normalizePath(resolve(file)));
