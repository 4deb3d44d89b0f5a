import { act } from '@testing-library/react';

/** The server's end of a streamed answer. Give `answer` to a route, then write to its last call. */
export class FakeStream {
  request?: RequestInit;
  private controller?: ReadableStreamDefaultController<Uint8Array>;

  readonly answer = (_: unknown, request: RequestInit) => {
    this.request = request;
    const body = new ReadableStream<Uint8Array>({
      start: (controller) => {
        this.controller = controller;
        request.signal?.addEventListener('abort', () => controller.error(request.signal?.reason));
      },
    });
    return new Response(body, { headers: { 'Content-Type': 'text/event-stream' } });
  };

  write(...chunks: Uint8Array[]) {
    return act(async () => chunks.forEach((chunk) => this.controller?.enqueue(chunk)));
  }

  send(...events: object[]) {
    return this.write(...events.map((event) => toBytes(`data: ${JSON.stringify(event)}\n\n`)));
  }

  end() {
    return act(async () => this.controller?.close());
  }
}

export const toBytes = (text: string) => new TextEncoder().encode(text);
