import { orNull, type JsonSchema } from '@academy/contracts';
import ts from 'typescript';
import { applyDocComment, readSchemaName } from './doc-comments';
import {
  findAlias,
  isWorkspaceSymbol,
  findItemType,
  findUnionMember,
  findWrittenType,
} from './written-types';

const { TypeFlags } = ts;
const ABSENT = TypeFlags.Undefined | TypeFlags.Void | TypeFlags.Never;

interface Options {
  /** Where `definitions` will be put. */
  refPrefix?: string;
  /** The name for the schema of a class, given the name that the class declares. */
  renameClass?: (name: string) => string;
}

/** A schema that stands alone, with the named types that it uses under `$defs`. */
export function typeToSchema(checker: ts.TypeChecker, type: ts.Type): JsonSchema {
  const schemas = new TypeSchemas(checker);
  const schema = schemas.inline(type);
  const $defs = schemas.definitions;
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    ...schema,
    ...(Object.keys($defs).length > 0 && { $defs }),
  };
}

/** Describes values of TypeScript types as they are in JSON. Objects stay open to more properties. */
export class TypeSchemas {
  /** The named types that have been referred to so far. */
  readonly definitions: Record<string, JsonSchema> = {};
  private readonly names = new Map<ts.Symbol, string>();

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly options: Options = {},
  ) {}

  /** A reference if the type has a name, else its schema. */
  describe(type: ts.Type, written?: ts.TypeNode): JsonSchema {
    const symbol = findNamedSymbol(type);
    if (symbol) return this.reference(type, symbol);

    const alias = findAlias(this.checker, written);
    if (!alias) return this.describeShape(type, written);
    return applyDocComment(this.checker, this.describe(type, findWrittenType(alias)), alias);
  }

  /** The schema itself, even if the type has a name. */
  inline(type: ts.Type): JsonSchema {
    const symbol = findNamedSymbol(type);
    return applyDocComment(this.checker, this.describeShape(type, findWrittenType(symbol)), symbol);
  }

  private reference(type: ts.Type, symbol: ts.Symbol): JsonSchema {
    let name = this.names.get(symbol);
    if (!name) {
      const wanted = this.chooseName(symbol);
      name = wanted;
      for (let count = 2; name in this.definitions; count++) name = `${wanted}${count}`;
      this.names.set(symbol, name);
      // The name is taken first, as the type may refer to itself.
      this.definitions[name] = {};
      this.definitions[name] = this.inline(type);
    }
    return { $ref: `${this.options.refPrefix ?? '#/$defs/'}${name}` };
  }

  private chooseName(symbol: ts.Symbol): string {
    const name = readSchemaName(this.checker, symbol) ?? symbol.name;
    const { renameClass } = this.options;
    return renameClass && symbol.flags & ts.SymbolFlags.Class ? renameClass(name) : name;
  }

  private describeShape(type: ts.Type, written?: ts.TypeNode): JsonSchema {
    const { checker } = this;
    if (type.flags & (TypeFlags.Any | TypeFlags.Unknown)) return {};
    if (type.flags & ABSENT) return { not: {} };
    if (type.flags & TypeFlags.Null) return { type: 'null' };
    if (type.isUnion()) return this.describeUnion(type.types, written);

    const value = this.findLiteral(type);
    if (value !== undefined) return { type: typeof value, const: value };
    if (type.flags & TypeFlags.StringLike) return { type: 'string' };
    if (type.flags & TypeFlags.NumberLike) return { type: 'number' };
    if (type.getSymbol()?.name === 'Date') return { type: 'string', format: 'date-time' };

    if (checker.isArrayType(type) || checker.isTupleType(type)) {
      const item = type.getNumberIndexType() ?? checker.getNeverType();
      return { type: 'array', items: this.describe(item, findItemType(written)) };
    }
    return this.describeObject(type, written);
  }

  private findLiteral(type: ts.Type): string | number | boolean | undefined {
    if (type.isStringLiteral() || type.isNumberLiteral()) return type.value;
    return type.flags & TypeFlags.BooleanLiteral
      ? this.checker.typeToString(type) === 'true'
      : undefined;
  }

  private describeUnion(members: ts.Type[], written?: ts.TypeNode): JsonSchema {
    const present = members.filter(({ flags }) => !(flags & (ABSENT | TypeFlags.Null)));
    // Sorted, since the checker's order depends on which files it has read before.
    const values = present
      .map((member) => this.findLiteral(member))
      .filter((value) => value !== undefined)
      .sort();
    const others = present
      .filter((member) => this.findLiteral(member) === undefined)
      .map((member) => this.describe(member, findUnionMember(this.checker, member, written)));

    const all = [...literalsToSchemas(values), ...others].map((schema) => JSON.stringify(schema));
    const anyOf = [...new Set(all)].sort().map((text) => JSON.parse(text) as JsonSchema);
    const [first, second] = anyOf;
    if (!members.some(({ flags }) => flags & TypeFlags.Null))
      return first && !second ? first : { anyOf };
    if (!first) return { type: 'null' };
    return second ? { anyOf: [...anyOf, { type: 'null' }] } : orNull(first);
  }

  private describeObject(type: ts.Type, written?: ts.TypeNode): JsonSchema {
    const { checker } = this;
    const properties: Record<string, JsonSchema> = {};
    const required: string[] = [];

    for (const property of sortAsWritten(type.getProperties())) {
      const value = checker.getTypeOfSymbol(property);
      if (value.getCallSignatures().length > 0) {
        throw new Error(`${checker.typeToString(type)} has methods, so it is not plain data`);
      }
      if (value.flags & ABSENT) continue;

      const schema = this.describe(value, findWrittenType(property));
      properties[property.name] = applyDocComment(checker, schema, property);
      const mayBeAbsent = value.isUnion() && value.types.some(({ flags }) => flags & ABSENT);
      if (!mayBeAbsent && !(property.flags & ts.SymbolFlags.Optional)) required.push(property.name);
    }

    const rest = type.getStringIndexType() ?? type.getNumberIndexType();
    return {
      type: 'object',
      ...(Object.keys(properties).length > 0 && { properties }),
      ...(required.length > 0 && { required }),
      ...(rest && { additionalProperties: this.describe(rest, findItemType(written)) }),
    };
  }
}

/** The workspace's own name for a type. An instance of a generic type has none. */
function findNamedSymbol(type: ts.Type): ts.Symbol | undefined {
  if (type.aliasSymbol) {
    return !type.aliasTypeArguments && isWorkspaceSymbol(type.aliasSymbol)
      ? type.aliasSymbol
      : undefined;
  }
  return type.isClassOrInterface() && isWorkspaceSymbol(type.symbol) ? type.symbol : undefined;
}

function literalsToSchemas(values: (string | number | boolean)[]): JsonSchema[] {
  return ['string', 'number', 'boolean'].flatMap((type): JsonSchema[] => {
    const choices = values.filter((value) => typeof value === type);
    if (choices.length === 0) return [];
    if (choices.length === 1) return [{ type, const: choices[0] }];
    return [type === 'boolean' ? { type } : { type, enum: choices }];
  });
}

/** The checker's order of a mapped type's properties, such as an `Omit`'s, is not stable. */
function sortAsWritten(properties: ts.Symbol[]): ts.Symbol[] {
  const place = ({ declarations: [first] = [], name }: ts.Symbol) =>
    `${first?.getSourceFile().fileName} ${String(first?.pos).padStart(9)} ${name}`;
  return properties.toSorted((one, other) => (place(one) < place(other) ? -1 : 1));
}
