import { mkdirSync, mkdtempSync, readdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { removeFile, removeTree } from './index.ts';

test('a tree goes whole, but not what a link in it leads to, and what is gone is no error', () => {
  const root = mkdtempSync(join(tmpdir(), 'kata é '));
  onTestFinished(() => removeTree(root));
  for (const folder of ['kept', 'tree/deep']) {
    mkdirSync(join(root, folder), { recursive: true });
    writeFileSync(join(root, folder, 'file'), '');
  }
  symlinkSync(join(root, 'kept'), join(root, 'tree/link'), 'junction');

  for (const path of ['tree', 'tree', 'kept/file/below']) removeTree(join(root, path));
  expect(() => removeFile(join(root, 'kept'))).toThrow();
  expect(readdirSync(root, { recursive: true })).toEqual(['kept', join('kept', 'file')]);
});
