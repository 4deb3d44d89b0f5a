import { jest } from '@jest/globals';
import { EmbedderThread } from './embedder-thread';

const FILES = { folder: '.', weights: 'model.onnx', hashes: {} };
const LOADED = `parentPort.postMessage({ type: 'vector', vector: [1] });`;

/** Starts a thread that runs this code in place of the model. */
function start(code, options = {}) {
  const source = `import { parentPort } from 'node:worker_threads'; ${code}`;
  const script = new URL(`data:text/javascript,${encodeURIComponent(source)}`);
  return EmbedderThread.start(FILES, {}, { script, ...options });
}

it.each([
  [`throw new Error('Out of luck')`, 'Out of luck'],
  ['process.exit(3)', 'it ended with code 3'],
])('rejects every call, and reports once, if the thread does %s', async (code, why) => {
  const onCrash = jest.fn();
  const thread = await start(`${LOADED} parentPort.on('message', () => { ${code} })`, { onCrash });

  const calls = await Promise.allSettled([
    thread.embed('a', 'passage'),
    thread.embed('b', 'passage'),
  ]);
  await thread.close();

  const reason = { message: `The model’s thread failed: ${why}.` };
  expect(calls).toMatchObject([{ reason }, { reason }]);
  await expect(thread.embed('c', 'question')).rejects.toMatchObject(reason);
  expect(onCrash).toHaveBeenCalledTimes(1);
});

it('gives up on a thread that does not answer', async () => {
  const deaf = `parentPort.on('message', (text) => text ?? parentPort.close())`;
  await expect(start(deaf, { timeoutMs: 20 })).rejects.toThrow('it stopped answering');
});

it('says what to install if the runtime does not load', async () => {
  const code = `parentPort.postMessage({ type: 'no-runtime', message: 'No libc\\n  at x' })`;
  await expect(start(code)).rejects.toMatchObject({
    message: expect.stringMatching(/cannot be loaded: No libc\.$/),
    advice: expect.stringContaining('optional dependencies'),
  });
});
