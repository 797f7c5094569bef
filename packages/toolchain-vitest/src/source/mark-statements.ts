// V8's own coverage would need a source map, and a CommonJS file runs here as a string, without one.
// So the marks go into the text as the pair wrote it, before anything else changes it.
import { parseSync, Visitor, type ESTree } from 'vite';
import { readSource } from './read-source.ts';

interface Insertion {
  readonly offset: number;
  readonly text: string;
}

/** The code with an expression before each statement. `markFor` is given the statement's line, and no line moves. */
export function markStatements(
  file: string,
  text: string,
  markFor: (line: number) => string,
): string {
  const [openings, closings]: [Insertion[], Insertion[]] = [[], []];
  function wrap({ start, end }: ESTree.Span, open: string, between: string, close = ''): void {
    const line = text.slice(0, start).split('\n').length;
    openings.push({ offset: start, text: open + markFor(line) + between });
    closings.unshift({ offset: end, text: close });
  }
  const each = (statements: readonly ESTree.Node[]): void =>
    statements.filter(doesSomething).forEach((statement) => wrap(statement, ';', ';'));
  const alone = (body: ESTree.Node | null): void =>
    void (body && doesSomething(body) && wrap(body, '{', ';', '}'));
  const list = ({ body }: { body: readonly ESTree.Node[] }): void => each(body);
  const loop = ({ body }: { body: ESTree.Node }): void => alone(body);

  const sourceType = readSource(file, text).isCommonJs ? 'commonjs' : 'module';
  new Visitor({
    Program: list,
    BlockStatement: list,
    StaticBlock: list,
    TSModuleBlock: list,
    SwitchCase: ({ consequent }) => each(consequent),
    IfStatement: ({ consequent, alternate }) => [consequent, alternate].forEach(alone),
    ForStatement: loop,
    ForInStatement: loop,
    ForOfStatement: loop,
    WhileStatement: loop,
    DoWhileStatement: loop,
    ArrowFunctionExpression: ({ body }) =>
      void (body.type !== 'BlockStatement' && wrap(body, '(', ',', ')')),
    // A function would lose the name of its field.
    PropertyDefinition: ({ value }) =>
      void (value && !/Function|Class/.test(value.type) && wrap(value, '(', ',', ')')),
  }).visit(parseSync(file, text, { sourceType }).program);

  // At one place, what is innermost closes first, and then what is outermost opens.
  return [...closings, ...openings]
    .sort((a, b) => a.offset - b.offset)
    .reduceRight(
      (code, { offset, text }) => code.slice(0, offset) + text + code.slice(offset),
      text,
    );
}

/** As opposed to declaring a name, or holding other statements. */
function doesSomething(node: ESTree.Node): boolean {
  switch (node.type) {
    case 'ExportNamedDeclaration':
      return node.declaration !== null && doesSomething(node.declaration);
    case 'ExportDefaultDeclaration':
      return !/Declaration|Declare/.test(node.declaration.type);
    case 'VariableDeclaration':
      return !node.declare && node.declarations.some(({ init }) => init);
    case 'ExpressionStatement':
      return typeof node.directive !== 'string';
    case 'BlockStatement':
    case 'EmptyStatement':
      return false;
    default:
      return node.type.endsWith('Statement');
  }
}
