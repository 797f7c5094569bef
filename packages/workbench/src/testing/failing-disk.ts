import fs from 'node:fs';
import { syncBuiltinESMExports } from 'node:module';
import { Store } from '@kata/store';
import { onTestFinished, vi } from 'vitest';

const writes = ['appendFile', 'copyFile', 'mkdir', 'rename', 'symlink', 'writeFile'] as const;

/**
 * Refuses the nth change to the disk, and every later one. A full disk still lets a file be
 * deleted. After a kill, nothing at all happens.
 */
export function failingDisk(
  mishap: 'full' | 'kill',
  nth: number,
  paths = /./,
): { readonly hasFailed: () => boolean; readonly recover: () => void } {
  let count = 0;
  function guard(path: unknown, isChange = true): void {
    if (!isChange || !paths.test(String(path)) || ++count < nth) return;
    const message = `ENOSPC: no space left on device, write '${String(path)}'`;
    throw Object.assign(new Error(message), { code: 'ENOSPC', syscall: 'write' });
  }
  for (const name of mishap === 'kill' ? ([...writes, 'unlink', 'rmdir'] as const) : writes) {
    const original = fs[`${name}Sync`] as (...parameters: unknown[]) => undefined;
    vi.spyOn(fs, `${name}Sync`).mockImplementation((...parameters: unknown[]) => {
      const exists = fs.existsSync(String(parameters[0]));
      guard(
        parameters[0],
        name === 'mkdir' ? !exists : !['unlink', 'rmdir'].includes(name) || exists,
      );
      original(...parameters);
      return undefined;
    });
  }
  // Its library has taken the functions above before they were replaced.
  const write = Reflect.get(Store.prototype, 'write');
  vi.spyOn(Store.prototype, 'write').mockImplementation(function (this: Store, ...parameters) {
    guard(parameters[0]);
    write.apply(this, parameters);
  });
  syncBuiltinESMExports();

  function recover(): void {
    vi.restoreAllMocks();
    syncBuiltinESMExports();
  }
  onTestFinished(recover);
  return { hasFailed: () => count >= nth, recover };
}
