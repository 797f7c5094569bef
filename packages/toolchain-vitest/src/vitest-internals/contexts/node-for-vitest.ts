// As much of Node as vitest itself needs inside a context. The pair's code is given none of it.
import { EventEmitter } from 'node:events';
import vm from 'node:vm';

/** Gives up on the context, because of what was asked for. */
export type Refuse = (what: string) => never;

const stream = (): never => Object.assign(new EventEmitter(), { write: () => true }) as never;

export type OwnProcess = EventEmitter & Pick<NodeJS.Process, 'stdout' | 'stderr'>;

export function ownProcess(
  variables: object,
  send: (message: never) => void,
  refuse: Refuse,
): OwnProcess {
  const { platform, version, versions, execPath, hrtime, memoryUsage } = process;
  const env = new Proxy(
    Object.assign(variables, process.env),
    // The time zone is the whole process's.
    {
      set: (all, name, value) =>
        name === 'TZ' ? refuse('TZ') : Reflect.set(all, name, String(value)),
    },
  );
  return Object.assign(new EventEmitter(), {
    ...{ platform, version, versions, execPath, hrtime, memoryUsage, env, send },
    ...{ argv: [], execArgv: [], stdout: stream(), stderr: stream(), cwd: () => process.cwd() },
    nextTick: (work: () => void) => process.nextTick(work),
  });
}

export function ownModule(name: string, context: vm.Context, refuse: Refuse): unknown {
  const real = process.getBuiltinModule(name);
  const require = (): never => refuse('require');
  if (name === 'module') {
    const createRequire = (): unknown => Object.assign(require, { resolve: require, cache: {} });
    return { ...real, createRequire };
  }
  if (name === 'vm') {
    const runInThisContext = (code: string, options: object): unknown =>
      vm.runInContext(code, context, options);
    return { ...real, runInThisContext };
  }
  if (name !== 'fs') return real;
  // Nothing is written, not even a snapshot, so a file can be run again in a process.
  const { existsSync, readFileSync, writeSync, promises } = process.getBuiltinModule('fs');
  const write = (): never => refuse('writing a file');
  const readOnly = new Proxy(promises, {
    get: (all, key) => (key === 'readFile' ? all.readFile : write),
  });
  // `writeSync` tells the host which test is running.
  return { existsSync, readFileSync, writeSync, promises: readOnly };
}
