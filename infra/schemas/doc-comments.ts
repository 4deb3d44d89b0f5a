import type { JsonSchema } from '@academy/contracts';
import ts from 'typescript';

const TEXT_TAGS = ['format', 'pattern'];
const NUMBER_TAGS = ['minimum', 'maximum', 'minLength', 'maxLength', 'minItems', 'maxItems'];

export function readDescription(checker: ts.TypeChecker, symbol?: ts.Symbol): string | undefined {
  const text = ts.displayPartsToString(symbol?.getDocumentationComment(checker));
  return text.replaceAll(/(?<!\n)\n(?!\n)/g, ' ') || undefined;
}

/** The text of each tag, by its name. */
export const readTags = (checker: ts.TypeChecker, symbol?: ts.Symbol) =>
  new Map(
    symbol?.getJsDocTags(checker).map(({ name, text }) => [name, ts.displayPartsToString(text)]),
  );

/** Clients are generated from schema names, so a type that is renamed keeps its own with `@schemaName`. */
export const readSchemaName = (checker: ts.TypeChecker, symbol?: ts.Symbol) =>
  readTags(checker, symbol).get('schemaName');

/** Adds what a doc comment says: its text, and tags such as `@format uuid` and `@integer`. */
export function applyDocComment(
  checker: ts.TypeChecker,
  schema: JsonSchema,
  symbol?: ts.Symbol,
): JsonSchema {
  const description = readDescription(checker, symbol);
  const result: JsonSchema = { ...schema, ...(description && { description }) };

  for (const [name, text] of readTags(checker, symbol)) {
    if (TEXT_TAGS.includes(name)) result[name] = text;
    if (NUMBER_TAGS.includes(name)) {
      if (!/^-?\d+(\.\d+)?$/.test(text))
        throw new Error(`${symbol?.name}: @${name} needs a number`);
      result[name] = Number(text);
    }
    if (name === 'integer') {
      result.type = schema.type?.includes('null') ? ['integer', 'null'] : 'integer';
    }
  }
  return result;
}
