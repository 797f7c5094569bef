import { Visitor, type ESTree } from 'vite';

const testFunction = /\b[fx]?(describe|context|suite|it|test|specify)\b/;

/** Whether a file has a call such as `it('…', …)` or `describe.each(rows)(name, () => …)`. */
export function declaresTests(text: string, parsed: { program: ESTree.Program }): boolean {
  if (!testFunction.test(text)) return false;
  let found = false;
  new Visitor({
    CallExpression({ callee, arguments: [name, ...rest] }) {
      const hasName = name?.type === 'Literal' || name?.type === 'TemplateLiteral';
      const isDeclaration =
        rest.some(({ type }) => type.endsWith('FunctionExpression')) ||
        (rest.length > 0 && (hasName || callee.type === 'CallExpression'));
      found ||= isDeclaration && testFunction.test(firstNameIn(callee));
    },
  }).visit(parsed.program);
  return found;
}

function firstNameIn(node: ESTree.Node): string {
  if (node.type === 'MemberExpression') return firstNameIn(node.object);
  if (node.type === 'CallExpression') return firstNameIn(node.callee);
  if (node.type === 'TaggedTemplateExpression') return firstNameIn(node.tag);
  return node.type === 'Identifier' ? node.name : '';
}
