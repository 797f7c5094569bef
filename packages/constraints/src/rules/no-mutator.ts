import { AST_NODE_TYPES, ASTUtils, type TSESTree } from '@typescript-eslint/utils';
import ts from 'typescript';
import { isFresh } from '../reading/fresh.ts';
import { onMemberRead, type MemberRead } from '../reading/member-reads.ts';
import { isBuiltIn, servicesOf, typesBehind } from '../reading/types.ts';
import { saying, type Context, type Rule } from './rule.ts';

const arrayMutator = /^(copyWithin|fill|pop|push|reverse|shift|sort|splice|unshift)$/;
const otherMutator = /^(add|clear|delete|set([A-Z]\w+)?)$/;
/** Of `Object` and `Reflect`, which change their first argument. */
const staticMutator = /^(assign|definePropert(y|ies)|deleteProperty|set|setPrototypeOf)$/;

/** eslint-plugin-functional's `immutable-data` sees only a plain call on a plainly typed value. */
export const noMutator: Rule = {
  meta: saying({
    mutator: '`{{name}}` changes a value that you hold. Could you make a new one instead?',
  }),
  create: (context) =>
    onMemberRead(context, (read) => {
      const targets = targetsOf(read, context);
      if (targets.every((target) => target && isFresh(target, context))) return;
      context.report({ node: read.node, messageId: 'mutator', data: { name: read.name } });
    }),
};

/** What this member is used to change. `undefined` is a target that cannot be seen from here. */
function targetsOf(read: MemberRead, context: Context): (TSESTree.Node | undefined)[] {
  const { node, name, owner } = read;
  if (![arrayMutator, otherMutator, staticMutator].some((names) => names.test(name))) return [];

  const types = typesBehind(owner, context);
  if (types.some(isObjectOrReflect)) {
    return callsOf(node, context).map((call) => call?.arguments[0]);
  }
  const mutates = types.some((type) => hasBuiltIn(type, name, context));
  const mayMutate = types.every(isUnknown) && looksLikeMutation(read) && !isLibrary(owner, context);
  if (!mutates && !mayMutate) return [];
  return [asCallee(node) ? owner : undefined];
}

const isObjectOrReflect = (type: ts.Type): boolean =>
  ['ObjectConstructor', 'Reflect'].includes(type.getSymbol()?.name ?? '');

const isUnknown = (type: ts.Type): boolean =>
  Boolean(type.flags & (ts.TypeFlags.Any | ts.TypeFlags.Unknown));

/** A cast can reach the `add` that a `ReadonlySet` does not admit to. */
function hasBuiltIn(type: ts.Type, name: string, context: Context): boolean {
  const { program } = servicesOf(context);
  const member = type.getProperty(name);
  if (member) return isBuiltIn(member, program) && Boolean(member.flags & ts.SymbolFlags.Method);
  return Boolean(type.getSymbol()?.name.startsWith('Readonly'));
}

/** Without a type, an `add` whose result is used may well be the pair's own, and change nothing. */
function looksLikeMutation({ node, name }: MemberRead): boolean {
  const call = asCallee(node);
  if (!call) return false;
  return arrayMutator.test(name) || call.parent.type === AST_NODE_TYPES.ExpressionStatement;
}

/** The `R` of Ramda has a `sort` too, and is no array. */
function isLibrary(node: TSESTree.Node, { sourceCode }: Context): boolean {
  if (node.type !== AST_NODE_TYPES.Identifier) return false;
  const { node: declared, parent } =
    ASTUtils.findVariable(sourceCode.getScope(node), node)?.defs[0] ?? {};
  if (parent?.type === AST_NODE_TYPES.ImportDeclaration)
    return !parent.source.value.startsWith('.');
  const value = declared?.type === AST_NODE_TYPES.VariableDeclarator && declared.init;
  return Boolean(value && /^require\(['"][^.]/.test(sourceCode.getText(value)));
}

function asCallee(node: TSESTree.Node): TSESTree.CallExpression | undefined {
  const { parent } = node;
  return parent?.type === AST_NODE_TYPES.CallExpression && parent.callee === node
    ? parent
    : undefined;
}

/** Follows a function through the variable that it is put in. `undefined` is any other use. */
function callsOf(node: TSESTree.Node, context: Context): (TSESTree.CallExpression | undefined)[] {
  const isDestructured = node.type === AST_NODE_TYPES.Property;
  const declarator = isDestructured ? node.parent.parent : node.parent;
  if (declarator?.type !== AST_NODE_TYPES.VariableDeclarator) return [asCallee(node)];

  const name = isDestructured ? node.value : declarator.id;
  const alias = context.sourceCode
    .getDeclaredVariables(declarator)
    .find(({ identifiers }) => identifiers.some((identifier) => identifier === name));
  const isExported = declarator.parent.parent.type === AST_NODE_TYPES.ExportNamedDeclaration;
  if (!alias || isExported) return [undefined];
  return alias.references.filter((use) => use.isRead()).map((use) => asCallee(use.identifier));
}
