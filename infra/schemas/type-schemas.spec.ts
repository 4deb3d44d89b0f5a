import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import ts from 'typescript';
import { findExportedType } from './program';
import { typeToSchema } from './type-schemas';

const SOURCE = `
  /** @format uuid */
  type Uuid = string;
  /**
   * @integer
   * @minimum 0
   * @maximum 100
   */
  type Percent = number;
  export interface Tagged {
    id: Uuid;
    ids: readonly Uuid[];
    maybe?: Uuid;
    score: Percent | null;
    byModule: Record<string, Percent>;
    /** When it was.
     * @format date-time */
    at: string | null;
  }
  export type Picked = Pick<Tagged, 'id'> & { done: boolean; kind: 'b' | 'a' | null; v: 1 };
  /** A branch. */
  interface Branch { children: Branch[] }
  export interface Tree { root: Branch | null }
  /** @schemaName Released */
  interface Renamed { id: string }
  export interface Holder { held: Renamed }
  export interface NotData { seen: Set<string> }
`;

const folder = mkdtempSync(join(tmpdir(), 'types-'));
const file = join(folder, 'types.ts');
writeFileSync(file, SOURCE);
const program = ts.createProgram([file], { strict: true, types: [], lib: ['lib.es2015.d.ts'] });
rmSync(folder, { recursive: true });

const schema = (name) =>
  typeToSchema(program.getTypeChecker(), findExportedType(program, file, name));
const uuid = { type: 'string', format: 'uuid' };
const percent = { type: 'integer', minimum: 0, maximum: 100 };

it('reads the tags of properties and of aliases', () => {
  const { properties, required } = schema('Tagged');
  expect(properties).toEqual({
    id: uuid,
    ids: { type: 'array', items: uuid },
    maybe: uuid,
    score: { ...percent, type: ['integer', 'null'] },
    byModule: { type: 'object', additionalProperties: percent },
    at: { type: ['string', 'null'], format: 'date-time', description: 'When it was.' },
  });
  expect(required).toEqual(['id', 'ids', 'score', 'byModule', 'at']);
});

it('makes one open object of a composed type', () => {
  expect(schema('Picked')).toEqual({
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    type: 'object',
    properties: {
      id: uuid,
      done: { type: 'boolean' },
      kind: { type: ['string', 'null'], enum: ['a', 'b', null] },
      v: { type: 'number', const: 1 },
    },
    required: ['id', 'done', 'kind', 'v'],
  });
});

it('defines each named type once, even one that refers to itself', () => {
  const branch = { $ref: '#/$defs/Branch' };
  expect(schema('Tree')).toMatchObject({
    properties: { root: { anyOf: [branch, { type: 'null' }] } },
    $defs: { Branch: { description: 'A branch.', properties: { children: { items: branch } } } },
  });
});

it('keeps the released name of a type that was renamed', () => {
  const { properties, $defs } = schema('Holder');
  expect(properties).toEqual({ held: { $ref: '#/$defs/Released' } });
  expect(Object.keys($defs)).toEqual(['Released']);
});

it('refuses what JSON cannot hold', () => {
  expect(() => schema('NotData')).toThrow('Set<string> has methods');
});
