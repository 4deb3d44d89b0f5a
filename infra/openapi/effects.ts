import ts from 'typescript';

/** What a handler does that its signature does not show. */
export interface Effects {
  /** From `reply.header` and `@Header`. */
  headers: Set<string>;
  /** Those other than JSON, from `reply.type`, without a charset. */
  mediaTypes: Set<string>;
  /** From `reply.code`. */
  statuses: Set<number>;
  /** From `reply.redirect`. */
  redirect?: number;
}

const readLiteral = (type?: ts.Type) =>
  type?.isStringLiteral() ? type.value.toLowerCase() : undefined;

/** Reads the handler's code, and that of each function of the gateway that it leads to. */
export function findEffects(checker: ts.TypeChecker, handler: ts.Node): Effects {
  const effects: Effects = {
    headers: new Set(),
    mediaTypes: new Set(),
    statuses: new Set(),
  };
  const seen = new Set([handler]);

  function onType(type = '*/*'): void {
    const [bare = type] = type.split(';');
    if (bare !== 'application/json') effects.mediaTypes.add(bare);
  }

  function onReply(method: string, call: ts.CallExpression): void {
    const [first, second] = call.arguments.map((each) => checker.getTypeAtLocation(each));
    const text = readLiteral(first);

    if (method === 'header' && text) effects.headers.add(text);
    if (method === 'type') onType(text);
    if (text === 'content-type') onType(readLiteral(second));
    if (method === 'code' && first?.isNumberLiteral()) effects.statuses.add(first.value);
    if (method === 'redirect') effects.redirect = second?.isNumberLiteral() ? second.value : 302;
  }

  function onCall(call: ts.CallExpression): void {
    const callee = checker.getResolvedSignature(call)?.declaration;
    if (!callee) return;
    const name = ts.getNameOfDeclaration(callee)?.getText() ?? '';
    const { fileName } = callee.getSourceFile();

    if (fileName.endsWith('fastify/types/reply.d.ts')) onReply(name, call);
    if (name === 'Header' && fileName.includes('@nestjs')) onReply('header', call);
    if (fileName.includes('gateway/src/') && !seen.has(callee)) {
      seen.add(callee);
      visit(callee);
    }
  }

  function visit(node: ts.Node): void {
    if (ts.isCallExpression(node)) onCall(node);
    ts.forEachChild(node, visit);
  }

  visit(handler);
  return effects;
}
