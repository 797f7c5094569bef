// The process that holds vitest and the workbench's config. It starts the workers that run the tests.
import type { Call, FromHost, HostOptions, Reply, ToHost } from '../protocol.ts';
import { startWatchdog } from '../supervision/watchdog.ts';
import { findConfig, loadConfig } from './config.ts';
import { Contexts } from '../vitest-internals/contexts/contexts.ts';
import { openSpares } from '../vitest-internals/spares.ts';
import type { Host } from './job-runner.ts';
import { VitestRun } from './test-run.ts';
import { toConfigProblem } from './to-problem.ts';
import { VitestHost } from '../vitest-internals/vitest-host.ts';

const say = (message: FromHost): void => void process.send?.(message);

let host: Promise<Host>;
let run: Promise<VitestRun>;

startWatchdog();
Object.assign(process.env, { NODE_ENV: 'test', TEST: 'true', VITEST: 'true' });
process.on('message', (message: ToHost) => {
  if (message.type === 'open') host = open(message.options);
  if (message.type === 'begin') run = host.then((host) => new VitestRun(message.subject, host));
  if (message.type === 'end') void run.then((run) => run.end());
  if (message.type === 'call') {
    say({ type: 'progress' });
    void reply(run, message.call).then((reply) => say({ type: 'reply', reply }));
  }
});

async function open({ folder, timeout, keepsWarm }: HostOptions): Promise<Host> {
  process.chdir(folder);
  const contexts = new Contexts();
  const file = findConfig(folder);
  if (file) say({ type: 'loading-config', file });
  try {
    const config = await loadConfig(folder, file, timeout);
    say({ type: 'config-loaded', configFiles: config.files });
    const vitest = await VitestHost.open(folder, config.settings);
    const onProgress = (): void => say({ type: 'progress' });
    return {
      vitest,
      config,
      timeout,
      onProgress,
      spares: await openSpares(vitest.project),
      contexts,
      keepsWarm,
    };
  } catch (error) {
    say({ type: 'config-failed', problem: toConfigProblem(error, folder, file) });
    // The watcher starts another host for the next save, and ends this one.
    return new Promise(() => undefined);
  }
}

async function reply(begun: Promise<VitestRun>, [method, ...parameters]: Call): Promise<Reply> {
  try {
    const run = await begun;
    return { answer: await Reflect.apply(Reflect.get(run, method), run, parameters) };
  } catch (error) {
    return { problem: { message: `vitest could not run the tests: ${String(error)}` } };
  }
}
