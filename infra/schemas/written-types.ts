import ts from 'typescript';

// The checker forgets an alias of a primitive, such as `type Uuid = string`, and so its tags.
// These find it again in the type as it was written.

export function findWrittenType(symbol?: ts.Symbol): ts.TypeNode | undefined {
  return (symbol?.declarations?.[0] as { type?: ts.TypeNode } | undefined)?.type;
}

/** The workspace's own alias that a written type names. */
export function findAlias(checker: ts.TypeChecker, written?: ts.TypeNode): ts.Symbol | undefined {
  if (!written || !ts.isTypeReferenceNode(written) || written.typeArguments) return undefined;
  const named = checker.getSymbolAtLocation(written.typeName);
  const symbol =
    named && named.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(named) : named;
  return symbol && symbol.flags & ts.SymbolFlags.TypeAlias && isWorkspaceSymbol(symbol)
    ? symbol
    : undefined;
}

export const isWorkspaceSymbol = ({ declarations = [] }: ts.Symbol) =>
  declarations.some((declaration) => !declaration.getSourceFile().isDeclarationFile);

/** The `T` of `T[]`, `readonly T[]`, `Array<T>` or `Record<string, T>`. */
export function findItemType(written?: ts.TypeNode): ts.TypeNode | undefined {
  if (!written) return undefined;
  if (ts.isTypeOperatorNode(written)) return findItemType(written.type);
  if (ts.isArrayTypeNode(written)) return written.elementType;
  const isList =
    ts.isTypeReferenceNode(written) && /Array$|^Record$/.test(written.typeName.getText());
  return isList ? written.typeArguments?.at(-1) : undefined;
}

/** The part of a written union that stands for one of its members. */
export function findUnionMember(
  checker: ts.TypeChecker,
  member: ts.Type,
  written?: ts.TypeNode,
): ts.TypeNode | undefined {
  if (!written) return undefined;
  if (ts.isParenthesizedTypeNode(written)) return findUnionMember(checker, member, written.type);
  const parts = ts.isUnionTypeNode(written) ? written.types : [written];
  return parts.find((part) => checker.getTypeFromTypeNode(part) === member);
}
