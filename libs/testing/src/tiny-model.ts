import { mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';

export const TINY_VOCABULARY = ['[UNK]', '[CLS]', '[SEP]', 'query', 'passage', 'tea', 'cake'];

// An ONNX file is a protocol buffer. The numbers are those of the fields in `onnx.proto`.
const varint = (value: number): number[] =>
  value < 128 ? [value] : [(value % 128) + 128, ...varint(value >> 7)];
const integer = (field: number, value: number) => Buffer.from([field << 3, ...varint(value)]);
function nested(field: number, ...parts: (Buffer | string)[]): Buffer {
  const body = Buffer.concat(parts.map((part) => Buffer.from(part)));
  return Buffer.concat([Buffer.from([(field << 3) + 2, ...varint(body.length)]), body]);
}

const FLOAT = 1;
const INT64 = 7;

/** It has one step, which gives each token an axis of its own. So a vector counts the tokens. */
function weights(): Buffer {
  const { length } = TINY_VOCABULARY;
  const identity = new Float32Array(length * length).map((_, i) => Number(i % (length + 1) === 0));
  const port = (field: number, name: string, type: number) =>
    nested(field, nested(1, name), nested(2, nested(1, integer(1, type))));
  const gather = nested(
    1,
    nested(1, 'table'),
    nested(1, 'input_ids'),
    nested(2, 'last_hidden_state'),
    nested(4, 'Gather'),
  );
  const table = nested(
    5,
    integer(1, length),
    integer(1, length),
    integer(2, FLOAT),
    nested(8, 'table'),
    nested(9, Buffer.from(identity.buffer)),
  );
  const ports = [port(11, 'input_ids', INT64), port(12, 'last_hidden_state', FLOAT)];
  const graph = nested(7, gather, nested(2, 'tiny'), table, ...ports);
  return Buffer.concat([integer(1, 8), graph, nested(8, integer(2, 13))]);
}

const TOKENIZER = {
  added_tokens: [],
  normalizer: null,
  decoder: null,
  pre_tokenizer: { type: 'BertPreTokenizer' },
  post_processor: { type: 'BertProcessing', cls: ['[CLS]', 1], sep: ['[SEP]', 2] },
  model: {
    type: 'WordPiece',
    unk_token: '[UNK]',
    continuing_subword_prefix: '##',
    vocab: Object.fromEntries(TINY_VOCABULARY.map((token, id) => [token, id])),
  },
};

export type ModelRepository = Record<string, Buffer | string>;

/** The files of an embedding model that the real runtime loads at once. It takes only `input_ids`. */
export const tinyModel = (): ModelRepository => ({
  'tokenizer.json': JSON.stringify(TOKENIZER),
  'onnx/model.onnx': weights(),
});

export function writeModel(folder: string, files: ModelRepository): string {
  for (const [file, contents] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(join(folder, file), contents);
  }
  return folder;
}
