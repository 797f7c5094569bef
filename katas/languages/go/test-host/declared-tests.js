// Go says nothing of a test that it leaves out, so the source must tell which there are.
import { blanked, lineAt, sources } from '../../node-host.js';

/**
 * @typedef {object} Declared
 * @property {string} name
 * @property {string} file
 * @property {number} line
 * @property {boolean} isMethod A suite's method runs as a subtest.
 * @property {boolean} mayHaveSubtests
 * @property {string} whyHidden The likeliest cause, if it does not run.
 */

const commentsAndStrings = /\/\/.*|\/\*[^]*?\*\/|`[^`]*`|"(\\.|[^"\\\n])*"|'(\\.|[^'\\\n])*'/g;
const testFunction = /^func (?!TestMain\()((?:Test|Fuzz)[^\s(]*)\(\s*\w*\s*\*(?:\w+\.)?[TF]\s*\)/;
const example = /^func (Example[^\s(]*)\(\)[^]*\/\/\s*(?:unordered )?output:/i;
const method = /^func \([^)]*\) (Test[^\s(]*)\(\)\s*\{/;

/** @returns {Declared[]} */
export function declaredTests() {
  const functions = sources('.go', /^vendor$|(^|\/)testdata$/).flatMap(functionsIn);
  const helperHasSubtests = functions.some(
    ({ code }) => !testFunction.test(code) && /\.Run\([^)]/.test(code),
  );
  return functions.flatMap(({ file, line, code, text, header }) => {
    const inTestFile = file.endsWith('_test.go');
    const [, ofSuite] = (inTestFile && method.exec(code)) || [];
    const name =
      ofSuite ?? (testFunction.exec(code) ?? (inTestFile ? example.exec(text) : null))?.[1];
    if (!name) return [];
    const mayHaveSubtests = helperHasSubtests || /\.(Run|Fuzz)\(/.test(code);
    const whyHidden = hidingPlace(file, header, ofSuite !== undefined);
    return { name, file, line, isMethod: ofSuite !== undefined, mayHaveSubtests, whyHidden };
  });
}

/** @param {[string, string]} source */
function functionsIn([file, text]) {
  const code = blanked(text, commentsAndStrings);
  const header = text.slice(0, code.search(/^package /m));
  return [...code.matchAll(/^func [^]*?(^\}|(?=^func )|(?![^]))/gm)].map(({ 0: own, index }) => ({
    file,
    header,
    line: lineAt(text, index),
    code: own,
    text: text.slice(index, index + own.length),
  }));
}

/**
 * @param {string} file
 * @param {string} header
 * @param {boolean} isMethod
 */
function hidingPlace(file, header, isMethod) {
  const [tag] = /^\/\/go:build .*/m.exec(header) ?? [];
  if (!file.endsWith('_test.go')) return 'Rename the file, so that its name ends in _test.go.';
  if (tag) return `Remove the line "${tag}", which hides the file.`;
  if (isMethod) return 'Add a test function that runs its suite.';
  return 'Go leaves out a path with a part that starts with _ or a dot, a file named for another system, such as a_windows_test.go, and a folder with its own go.mod. A TestMain must call m.Run().';
}
