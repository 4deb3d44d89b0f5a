import { createParser } from 'eventsource-parser';
import { ApiError, ConnectionError, isSignedOut } from './errors';
import { withIdempotencyKey } from './idempotency';
import { signInAgain } from './logged-out';

/** Three missed heartbeats. A slow model may take any time over the whole of an answer. */
const IDLE_TIMEOUT_MS = 45_000;

interface Listener<Part> {
  signal: AbortSignal;
  onPart: (part: Part) => void;
}

interface Question {
  path: string;
  body: object;
}

type Done<Part> = Extract<Part, { type: 'done' }>;

const isDone = <Part extends { type: string }>(part: Part): part is Done<Part> =>
  part.type === 'done';

/** Asks the mentor or its model, reports each part of the answer, and resolves with the last. */
export async function streamAnswer<Part extends { type: string }>(
  question: Question,
  listener: Listener<Part>,
): Promise<Done<Part>> {
  const connection = new AbortController();
  const disconnect = () => {
    connection.abort();
  };
  listener.signal.addEventListener('abort', disconnect);
  let idleTimer = setTimeout(disconnect, IDLE_TIMEOUT_MS);

  try {
    const body = await open(question, connection.signal);
    return await read(body, listener, () => {
      clearTimeout(idleTimer);
      idleTimer = setTimeout(disconnect, IDLE_TIMEOUT_MS);
    });
  } catch (cause) {
    disconnect();
    if (isSignedOut(cause)) signInAgain();
    throw cause instanceof ApiError ? cause : new ConnectionError('No whole answer', { cause });
  } finally {
    clearTimeout(idleTimer);
  }
}

function open({ path, body }: Question, signal: AbortSignal) {
  const write = { method: 'POST', path, body: JSON.stringify(body) };
  return withIdempotencyKey(write, async (key) => {
    const response = await fetch(path, {
      method: write.method,
      credentials: 'include',
      headers: {
        Accept: 'text/event-stream',
        'Content-Type': 'application/json',
        'Idempotency-Key': key,
      },
      body: write.body,
      signal,
    });
    if (response.ok && response.body) return response.body;
    throw new ApiError(response.status, (await response.text()) || response.statusText);
  });
}

async function read<Part extends { type: string }>(
  body: ReadableStream<Uint8Array>,
  listener: Listener<Part>,
  onBytes: () => void,
) {
  const parts: Part[] = [];
  const parser = createParser({ onEvent: ({ data }) => parts.push(JSON.parse(data) as Part) });
  const decoder = new TextDecoder();
  const reader = body.getReader();

  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    onBytes();
    parser.feed(decoder.decode(chunk.value, { stream: true }));
    for (const part of parts.splice(0)) {
      if (isDone(part)) return part;
      listener.onPart(part);
    }
  }
  throw new Error('The stream ended before the answer did');
}
