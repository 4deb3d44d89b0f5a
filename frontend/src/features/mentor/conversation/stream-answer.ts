import type { ChatAnswer, ChatInput, ChatPart } from '@academy/api-types';
import { createParser } from 'eventsource-parser';
import { apiUrl } from '../../../shared/api/api-url';
import { ApiError, ConnectionError, isSignedOut } from '../../../shared/api/errors';
import { withIdempotencyKey } from '../../../shared/api/idempotency';
import { signInAgain } from '../../../shared/api/logged-out';

const PATH = apiUrl.post('/api/ai-mentor/chat');

/** Three missed heartbeats. A slow model may take any time over the whole of an answer. */
const IDLE_TIMEOUT_MS = 45_000;

interface Listener {
  signal: AbortSignal;
  onStart: (id: string) => void;
  onText: (text: string) => void;
}

/** Asks, reports the answer as it is written, and resolves with the whole of it. */
export async function streamAnswer(input: ChatInput, listener: Listener): Promise<ChatAnswer> {
  const connection = new AbortController();
  const disconnect = () => {
    connection.abort();
  };
  listener.signal.addEventListener('abort', disconnect);
  let idleTimer = setTimeout(disconnect, IDLE_TIMEOUT_MS);

  try {
    const body = await open(input, connection.signal);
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

function open(input: ChatInput, signal: AbortSignal) {
  const write = { method: 'POST', path: PATH, body: JSON.stringify(input) };
  return withIdempotencyKey(write, async (key) => {
    const response = await fetch(PATH, {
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

async function read(body: ReadableStream<Uint8Array>, listener: Listener, onBytes: () => void) {
  const parts: ChatPart[] = [];
  const parser = createParser({ onEvent: ({ data }) => parts.push(JSON.parse(data) as ChatPart) });
  const decoder = new TextDecoder();
  const reader = body.getReader();

  for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
    onBytes();
    parser.feed(decoder.decode(chunk.value, { stream: true }));
    for (const part of parts.splice(0)) {
      if (part.type === 'start') listener.onStart(part.id);
      if (part.type === 'text') listener.onText(part.text);
      if (part.type === 'done') {
        const { type, ...answer } = part;
        return answer;
      }
    }
  }
  throw new Error('The stream ended before the answer did');
}
