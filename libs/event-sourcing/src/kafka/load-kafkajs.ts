import type kafkajs from 'kafkajs';
import { createRequire } from 'node:module';

const load = createRequire(import.meta.url);

let loaded: typeof kafkajs | undefined;

/**
 * kafkajs 2.2.4, which is no longer maintained, with its mends. It is loaded at its first use, since
 * an academy without brokers has no need of it.
 */
export function loadKafkajs(): typeof kafkajs {
  if (!loaded) {
    loaded = load('kafkajs') as typeof kafkajs;
    stopCheckingEmptyQueues();
    explainRefusals();
  }
  return loaded;
}

interface RequestQueue {
  pending: unknown[];
  scheduleCheckPendingRequests: (this: RequestQueue) => void;
}

/** It looks at each connection's queue every millisecond, even while the queue is empty. */
function stopCheckingEmptyQueues(): void {
  const { prototype: queue } = load('kafkajs/src/network/requestQueue') as {
    prototype: RequestQueue;
  };
  const schedule = queue.scheduleCheckPendingRequests;
  queue.scheduleCheckPendingRequests = function () {
    if (this.pending.length > 0) schedule.call(this);
  };
}

/** The fields that hold a reason, each in one kind of response. */
interface Response {
  topicErrors: { errorMessage?: string }[];
  enabledMechanisms: string[];
}

/** Adds what a response says to the error that kafkajs makes from its code alone. */
function explain(path: string, reasonIn: (response: Response) => string): void {
  const decoder = load(`kafkajs/src/protocol/requests/${path}/response`) as {
    parse: (response: Response) => Promise<unknown>;
  };
  const { parse } = decoder;
  decoder.parse = (response) =>
    parse(response).catch((error: unknown) => {
      const failure = error as Error & { errors?: Error[] };
      const { message } = failure.errors?.[0] ?? failure;
      const reason = reasonIn(response);
      failure.message = reason ? `${message}: ${reason}` : message;
      throw failure;
    });
}

function explainRefusals(): void {
  for (const version of ['v2', 'v3']) {
    explain(`createTopics/${version}`, ({ topicErrors }) =>
      topicErrors.map(({ errorMessage }) => errorMessage).join(' '),
    );
  }

  explain('saslHandshake/v1', ({ enabledMechanisms }) =>
    enabledMechanisms.length > 0 ? `it offers ${enabledMechanisms.join(', ')}` : '',
  );
}
