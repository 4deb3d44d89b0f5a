import { basename } from 'node:path';

/** The role that a class decorator gives its file. `Injectable` goes with any role. */
const ROLES = new Map([
  ['Controller', 'controller'],
  ['Entity', 'entity'],
  ['Eraser', 'eraser'],
  ['ImmediateEraser', 'eraser'],
  ['Exporter', 'exporter'],
  ['Module', 'module'],
  ['Projection', 'projection'],
  ['Reaction', 'reaction'],
]);

/**
 * Keeps Nest's classes in files named `noun.role.ts`. It also catches a projection, reaction, eraser
 * or exporter that lacks its decorator, and so would never be found and never run.
 * @type {import('eslint').Rule.RuleModule}
 */
export const fileRole = {
  create(context) {
    const role = /\.(\w+)\.ts$/.exec(basename(context.filename))?.[1];
    const [neededDecorator] = [...ROLES].find(([, each]) => each === role) ?? [];
    let hasNeededDecorator = false;

    return {
      /** @param {import('estree').Identifier} node */
      'ClassDeclaration > Decorator > CallExpression > Identifier.callee'(node) {
        const expected = ROLES.get(node.name);
        if (expected === role) hasNeededDecorator = true;
        if (!role || (expected && expected !== role)) {
          context.report({ node, message: `Name this file noun.${expected ?? 'role'}.ts.` });
        }
      },
      'Program:exit'(node) {
        if (neededDecorator && !hasNeededDecorator) {
          context.report({ node, message: `This file needs a class with @${neededDecorator}().` });
        }
      },
    };
  },
};
