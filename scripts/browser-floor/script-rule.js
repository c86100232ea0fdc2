// An ESLint rule for the platform's globals and members, which it knows by their types. What the
// floor lacks may be used only inside a `try`, or before a `?.`.
import { compatData, lacking } from './support.js';

/** @import ts from 'typescript' */

const { api, javascript } = compatData();

/**
 * The names that MDN may know a type by: it lists a mixin's members under each user of the mixin.
 * @param {ts.Type} type @returns {string[]}
 */
function namesOf(type) {
  if (type.isUnionOrIntersection()) return type.types.flatMap(namesOf);
  const name = type.getSymbol()?.name.replace(/^Readonly|Constructor$/, '') ?? '';
  return [name, ...(type.getBaseTypes() ?? []).flatMap(namesOf)];
}

/** @type {import('eslint').Rule.RuleModule} */
export const scriptRule = {
  create(context) {
    /** @type {{ program: ts.Program, getTypeAtLocation(node: unknown): ts.Type }} */
    const { program, getTypeAtLocation } = context.sourceCode.parserServices;
    const checker = program.getTypeChecker();

    /**
     * @param {import('eslint').Rule.Node} node @param {string} name
     * @param {import('@mdn/browser-compat-data').Identifier | undefined} feature
     */
    function check(node, name, feature) {
      const browsers = lacking(feature);
      if (!browsers || (node.parent && 'optional' in node.parent && node.parent.optional)) return;
      const ancestors = context.sourceCode.getAncestors(node);
      if (
        ancestors.some(
          (outer, i) => 'handler' in outer && outer.handler && outer.block === ancestors[i + 1],
        )
      )
        return;
      context.report({ node, message: `${name} is not in ${browsers}.` });
    }

    /** @param {import('eslint').Rule.Node} node @param {unknown} owner @param {string} member */
    function checkMember(node, owner, member) {
      const type = checker.getApparentType(getTypeAtLocation(owner).getNonNullableType());
      const declarations = type.getProperty(member)?.declarations ?? [];
      if (!declarations.some((at) => program.isSourceFileDefaultLibrary(at.getSourceFile())))
        return;
      // The type of a class such as `URL` has no name, but its prototype's type has.
      const prototype = type.getProperty('prototype');
      const owners = [
        ...namesOf(type),
        ...(prototype ? namesOf(checker.getTypeOfSymbol(prototype)) : []),
      ];
      const features = owners.map((name) => {
        const members = api[name] ?? javascript.builtins[name] ?? javascript.builtins.Intl[name];
        return members?.[member] ?? members?.[`${member}_static`];
      });
      check(node, member, features.find(Boolean));
    }

    return {
      MemberExpression(node) {
        if (node.computed || node.property.type !== 'Identifier') return;
        checkMember(node, node.object, node.property.name);
      },
      Property(node) {
        if (node.parent.type !== 'ObjectPattern' || node.key.type !== 'Identifier') return;
        checkMember(node, node.parent, node.key.name);
      },
      'Program:exit'() {
        const [{ variables, through }] = context.sourceCode.scopeManager.scopes;
        for (const reference of [
          ...through,
          ...variables.flatMap(({ references }) => references),
        ]) {
          if ('isValueReference' in reference && !reference.isValueReference) continue;
          const { name } = reference.identifier;
          const node = /** @type {import('eslint').Rule.Node} */ (reference.identifier);
          check(node, name, api[name] ?? api.Window[name] ?? javascript.builtins[name]);
        }
      },
    };
  },
};
