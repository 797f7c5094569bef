import { join } from 'node:path';
import { readText, removeFile, walk } from '@kata/store';
import { isJunitXml } from './junit-xml.ts';

/**
 * Call it before a command runs in a folder. What it returns takes away the JUnit XML written since,
 * wherever that is: a report must not return to the workbench, or let a build think that the tests need no run.
 */
export function watchForReports(
  folder: string,
  isLibrary: (path: string) => boolean,
): () => string[] {
  const timesOfXml = (): [string, number][] =>
    [...walk(folder, isLibrary)]
      .filter(([file, stats]) => /\.xml$/i.test(file) && stats.isFile())
      .map(([file, stats]) => [join(folder, file), stats.ctimeMs]);
  const before = new Map(timesOfXml());

  return () => {
    const reports = timesOfXml()
      .filter(([path, time]) => before.get(path) !== time)
      .map(([path]) => ({ path, text: readText(path) }))
      // A runner that crashes leaves its report empty.
      .filter(({ text }) => !text || isJunitXml(text));
    for (const { path } of reports) removeFile(path);
    return reports.flatMap(({ text }) => text || []);
  };
}
