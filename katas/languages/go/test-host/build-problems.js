/** @typedef {import('../../node-host.js').Problem} Problem */
/** @typedef {import('./module.js').Module} Module */

const placed =
  /^(?:\.[\\/])?(\S.*?\.go|go\.mod):(\d+)(?::\d+)?: (?!too many errors)(.*(?:\n\t.*)*)/gm;
const twoNames = /found packages (\S+) \((.+?)\) and (\S+) \((.+?)\) in (.*)/;
const notFound =
  /(?:provides|providing) package ([^\s;:]+)|^package (\S+) is not in |^cannot find package "(.+?)"/;
const install = 'While you have a network, run `go mod tidy` in katas/workbench';

/**
 * @param {string} output What a build printed that failed.
 * @param {Module} module
 * @returns {Problem[]}
 */
export function buildProblems(output, module) {
  const [, one, oneFile, other, otherFile, folder = ''] = twoNames.exec(output) ?? [];
  if (one && oneFile && other && otherFile) {
    const message = `${oneFile} says "package ${one}", but ${otherFile} says "package ${other}". Give the files of one folder the same package name.`;
    return [{ file: `${folder}/${otherFile}`, message }];
  }
  const [, unvendored] = /^\s*(\S+)@\S+: is explicitly required in go\.mod/m.exec(output) ?? [];
  if (unvendored) {
    const message = `The library ${unvendored} is in go.mod, but not in vendor/. ${install}, and then \`go mod vendor\`.`;
    return [{ file: 'go.mod', message }];
  }

  const problems = [...output.matchAll(placed)].map(([, file, line, message = '']) => ({
    file,
    line: Number(line),
    message: explained(message, module),
  }));
  const [empty] = /no non-test Go files.*/.exec(output) ?? [];
  const rest = output.replace(/^(#|FAIL).*/gm, '').trim();
  return problems.length > 0 ? problems : [{ message: empty ?? rest }];
}

/**
 * An import that cannot be found is a library only if go.mod says so.
 * @param {string} message
 * @param {Module} module
 */
function explained(message, { libraries }) {
  const path = notFound.exec(message)?.slice(1).find(Boolean);
  const library = path
    ? libraries.find((each) => `${path}/`.startsWith(`${each}/`))
    : /GOPROXY=off|missing go\.sum entry/.test(message) &&
      (/^(\S+)@v/.exec(message)?.[1] ?? 'that this line imports');
  if (library)
    return `The library ${library} is in go.mod, but is not installed. ${install}, and then \`go mod vendor\` if you have a vendor folder.`;
  if (!path) return message;
  return `There is no package ${path}. Either it is not written yet, or it is a library that go.mod does not name: \`go get ${path}\` adds one.`;
}
