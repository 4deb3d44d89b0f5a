import {
  listChecks,
  listConstraints,
  orNull,
  type Constraint,
  type InputClass,
  type JsonSchema,
} from '@academy/contracts';
import { plainToInstance } from 'class-transformer';
import { ValidationTypes } from 'class-validator';
import type ts from 'typescript';
import { applyDocComment, readSchemaName } from '../schemas/doc-comments';
import { checksToSchema } from './constraint-schemas';

type Condition = (input: object, value: unknown) => boolean;

/** Describes input classes by class-validator's metadata, which is what `readInput` applies. */
export class InputSchemas {
  readonly definitions: Record<string, JsonSchema> = {};
  private readonly classes = new Map<string, InputClass>();

  constructor(
    private readonly checker: ts.TypeChecker,
    private readonly refPrefix: string,
  ) {}

  /** `declared` is the same class as the compiler sees it, and has the doc comments. */
  reference(input: InputClass, declared?: ts.Type): JsonSchema {
    const name = readSchemaName(this.checker, declared?.getSymbol()) ?? input.name;
    if ((this.classes.get(name) ?? input) !== input) {
      throw new Error(`Two input classes are named ${name}`);
    }
    this.classes.set(name, input);
    this.definitions[name] ??= this.inline(input, declared);
    return { $ref: `${this.refPrefix}${name}` };
  }

  inline(input: InputClass, declared?: ts.Type): JsonSchema {
    const constraints = listConstraints(input);
    const defaults = new input() as Record<string, unknown>;
    const properties: Record<string, JsonSchema> = {};
    const required: string[] = [];

    for (const field of new Set(constraints.map(({ propertyName }) => propertyName))) {
      const ofField = constraints.filter(({ propertyName }) => propertyName === field);
      const property = declared?.getProperty(field);
      const isNested = ofField.some(({ type }) => type === ValidationTypes.NESTED_VALIDATION);
      const nested = isNested
        ? this.reference(findNestedClass(input, field), this.findNestedType(property))
        : undefined;

      let schema = fieldSchema(input, field, nested);
      if (isLetThrough(null, ofField, defaults)) schema = orNull(schema);
      properties[field] = {
        ...applyDocComment(this.checker, schema, property),
        default: defaults[field],
      };
      if (defaults[field] === undefined && !isLetThrough(undefined, ofField, defaults)) {
        required.push(field);
      }
    }

    const schema = { type: 'object', properties, ...(required.length > 0 && { required }) };
    return applyDocComment(this.checker, schema, declared?.getSymbol());
  }

  private findNestedType(property?: ts.Symbol): ts.Type | undefined {
    const type = property && this.checker.getTypeOfSymbol(property).getNonNullableType();
    return type?.getNumberIndexType() ?? type;
  }
}

/** `nested` refers to the input class of the field, or of its items. */
export function fieldSchema(input: InputClass, field: string, nested?: JsonSchema): JsonSchema {
  const checks = listChecks(input, field);
  const schema = checksToSchema(checks.filter(({ each }) => !each));
  if (!schema.type) throw new Error(`No decorator of ${input.name}.${field} gives its type`);
  if (schema.type !== 'array') return nested ?? schema;
  return { ...schema, items: nested ?? checksToSchema(checks.filter(({ each }) => each)) };
}

/** Whether `IsOptional` or `ValidateIf` turns a field's checks off for this value. */
function isLetThrough(value: unknown, constraints: Constraint[], defaults: object): boolean {
  return constraints
    .filter(({ type }) => type === ValidationTypes.CONDITIONAL_VALIDATION)
    .some(({ propertyName, constraints: [condition] }) => {
      return !(condition as Condition)({ ...defaults, [propertyName]: value }, value);
    });
}

/** class-transformer does not export what `@Type` records, so this has it make an instance. */
function findNestedClass(input: InputClass, field: string): InputClass {
  const instance = plainToInstance(input, { [field]: {} }) as Record<string, object | undefined>;
  const nested = instance[field]?.constructor;
  if (!nested || nested === Object) throw new Error(`${input.name}.${field} needs a @Type`);
  return nested as InputClass;
}
