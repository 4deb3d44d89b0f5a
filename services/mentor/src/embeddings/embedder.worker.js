// Runs in a thread of its own, which Node starts from this very file in tests. So it is JavaScript.
import { Tokenizer } from '@huggingface/tokenizers';
import { readFileSync } from 'node:fs';
import { parentPort, workerData } from 'node:worker_threads';

/** @typedef {import('./embedder-thread').ThreadData} ThreadData */
/** @typedef {import('./embedder-thread').ThreadReply} ThreadReply */

/** @type {unknown} */
const given = workerData;
const { weightsPath, tokenizerPath, tokenizerConfig, pooling, maxTokens, nativeCall } =
  /** @type {ThreadData} */ (given);
const port = /** @type {import('node:worker_threads').MessagePort} */ (parentPort);

/** @param {ThreadReply} message */
function reply(message) {
  port.postMessage(message);
}

/**
 * Ending a thread inside the runtime aborts the whole process. So a process that exits takes this
 * lock first, and keeps it.
 * @template T
 * @param {() => Promise<T>} work
 */
async function inRuntime(work) {
  while (Atomics.compareExchange(nativeCall, 0, 0, 1) !== 0) Atomics.wait(nativeCall, 0, 1);
  try {
    return await work();
  } finally {
    Atomics.store(nativeCall, 0, 0);
    Atomics.notify(nativeCall, 0);
  }
}

/** @param {typeof import('onnxruntime-node')} runtime */
async function loadModel({ InferenceSession, Tensor }) {
  /** @type {unknown} */
  const definition = JSON.parse(readFileSync(tokenizerPath, 'utf8'));
  const tokenizer = new Tokenizer(/** @type {object} */ (definition), tokenizerConfig);
  // With one thread the runtime starts no pool, so nothing spins while it waits.
  const session = await inRuntime(() =>
    InferenceSession.create(weightsPath, {
      intraOpNumThreads: 1,
      interOpNumThreads: 1,
      // Its errors are thrown too, and it would print them past the academy's log.
      logSeverityLevel: 4,
    }),
  );
  const { inputNames, outputNames } = session;
  const outputName =
    ['sentence_embedding', 'last_hidden_state'].find((name) => outputNames.includes(name)) ??
    String(outputNames[0]);

  /** @param {string} text */
  async function embed(text) {
    const ids = truncate(tokenizer.encode(text).ids);
    const inputs = Object.entries({
      input_ids: ids,
      attention_mask: ids.map(() => 1),
      token_type_ids: ids.map(() => 0),
      position_ids: ids.map((_, position) => position),
    })
      .filter(([name]) => inputNames.includes(name))
      .map(([name, values]) => {
        const tensor = new Tensor('int64', BigInt64Array.from(values, BigInt), [1, ids.length]);
        return /** @type {const} */ ([name, tensor]);
      });
    const outputs = await inRuntime(() => session.run(Object.fromEntries(inputs), [outputName]));
    const { data, dims = [] } = outputs[outputName] ?? {};
    if (!(data instanceof Float32Array)) throw new Error('Its output is not 32-bit numbers');
    return normalize(pool(data, dims.at(-1) ?? data.length));
  }

  return { embed, release: () => inRuntime(() => session.release()) };
}

/**
 * Keeps the last token, which marks the end of the text.
 * @param {number[]} ids
 */
const truncate = (ids) =>
  ids.length > maxTokens ? [...ids.slice(0, maxTokens - 1), ...ids.slice(-1)] : ids;

/**
 * A sum points the same way as the mean. An output that is pooled already is one row.
 * @param {Float32Array} rows
 * @param {number} width
 */
function pool(rows, width) {
  const sum = rows.slice(0, width);
  if (pooling === 'cls') return sum;
  for (let i = width; i < rows.length; i++) sum[i % width] = (sum[i % width] ?? 0) + (rows[i] ?? 0);
  return sum;
}

/** @param {Float32Array} vector */
function normalize(vector) {
  const length = Math.hypot(...vector);
  if (!Number.isFinite(length) || length === 0) throw new Error('Its output has no direction');
  return vector.map((value) => value / length);
}

/** @param {unknown} error */
const messageOf = (error) => /** @type {Error} */ (error).message;

async function serve() {
  // Without this, the runtime reports to its maker, and keeps a device id in the user's home.
  process.env.ORT_DISABLE_TELEMETRY = '1';
  const runtime = await inRuntime(() => import('onnxruntime-node')).catch(
    (/** @type {unknown} */ error) => {
      reply({ type: 'no-runtime', message: messageOf(error) });
    },
  );
  if (!runtime) return;

  const model = await loadModel(runtime);
  reply({ type: 'vector', vector: await model.embed('A model that loads may still fail to run.') });

  port.on('message', (/** @type {string | null} */ text) => {
    if (text === null) {
      void model.release().finally(() => {
        port.close();
      });
      return;
    }
    model.embed(text).then(
      (vector) => {
        reply({ type: 'vector', vector });
      },
      (/** @type {unknown} */ error) => {
        reply({ type: 'error', message: messageOf(error) });
      },
    );
  });
}

await serve().catch((/** @type {unknown} */ error) => {
  reply({ type: 'error', message: messageOf(error) });
});
