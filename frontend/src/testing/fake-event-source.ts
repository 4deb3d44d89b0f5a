import type { LiveNotice } from '@academy/api-types';
import { act } from '@testing-library/react';

export class FakeEventSource {
  static readonly CLOSED = 2;
  static all: FakeEventSource[] = [];

  readyState = 0;
  onopen?: () => void;
  onmessage?: (event: { data: string }) => void;
  onerror?: () => void;

  constructor() {
    FakeEventSource.all.push(this);
  }

  static get held() {
    return FakeEventSource.all.filter((source) => source.readyState !== FakeEventSource.CLOSED);
  }

  close() {
    this.readyState = FakeEventSource.CLOSED;
  }
}

function toEachStream(action: (source: FakeEventSource) => void) {
  act(() => FakeEventSource.held.forEach(action));
}

/** The server's end of `/api/live`. */
export const live = {
  accept: () => toEachStream((source) => source.onopen?.()),
  send: (notice: LiveNotice) =>
    toEachStream((source) => source.onmessage?.({ data: JSON.stringify(notice) })),
  refuse: () =>
    toEachStream((source) => {
      source.close();
      source.onerror?.();
    }),
};
