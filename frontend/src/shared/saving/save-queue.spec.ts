import { waitFor } from '@testing-library/react';
import fc from 'fast-check';
import { SEEDED } from '../../testing';
import { ApiError, ConnectionError } from '../api/errors';
import type { Change } from './change';
import { ChangeStore } from './change-store';
import { SaveQueue } from './save-queue';

const event = fc.record({
  tab: fc.constantFrom(0, 1),
  action: fc.constantFrom('answer', 'answer', 'drop', 'return', 'reload'),
});

describe('the save queue', () => {
  it('saves every change once and in order, through outages, reloads and a second tab', async () => {
    await fc.assert(
      fc.asyncProperty(fc.array(event, { size: 'medium' }), async (events) => {
        const made: Change[] = [];
        const saved: Change[] = [];
        let online = true;

        function openTab() {
          const queue = new SaveQueue(new ChangeStore('ana'), {
            send: (change) =>
              online
                ? Promise.resolve(void saved.push(change))
                : Promise.reject(new ConnectionError()),
            isReady: () => Promise.resolve(online),
            onRefused: () => undefined,
          });
          queue.start();
          return queue;
        }

        const tabs: [SaveQueue, SaveQueue] = [openTab(), openTab()];
        await Promise.all(tabs.map((tab) => tab.flush()));

        for (const { tab, action } of [...events, { tab: 0, action: 'return' } as const]) {
          if (action === 'answer') {
            const change: Change = {
              kind: 'answer',
              attemptId: 'a',
              questionId: 'q',
              option: made.length,
            };
            made.push(change);
            tabs[tab].add(change);
          } else if (action === 'reload') {
            tabs[tab].stop();
            tabs[tab] = openTab();
          } else {
            online = action === 'return';
          }
          await tabs[tab].flush();
        }
        for (const tab of tabs) tab.stop();

        expect(saved).toEqual(made);
        expect(localStorage).toHaveLength(0);
      }),
      SEEDED,
    );
  });

  it('keeps a key through a reload, and takes a new one if the server lost its answer', async () => {
    const received = new ApiError(409, '{"code":"already_received","message":"Received"}');
    const failures = [new ConnectionError(), received];
    const keys: string[] = [];
    const openTab = () =>
      new SaveQueue(new ChangeStore('ana'), {
        send(_, key) {
          const failure = failures[keys.push(key) - 1];
          return failure ? Promise.reject(failure) : Promise.resolve();
        },
        isReady: () => Promise.resolve(true),
        onRefused: () => undefined,
      });
    new ChangeStore('ana').add({ kind: 'video', moduleId: 'basics' });

    for (const isOver of [() => keys.length === 1, () => localStorage.length === 0]) {
      const tab = openTab();
      tab.start();
      await waitFor(() => expect(isOver()).toBe(true));
      tab.stop();
    }

    expect(keys).toEqual([keys[0], keys[0], expect.not.stringContaining(keys[0])]);
  });

  it('passes over an entry that it cannot read', () => {
    const store = new ChangeStore('ana');
    localStorage.setItem(`${store.name}0000000001.x`, '{"kind":');

    store.add({ kind: 'video', moduleId: 'basics' });

    expect(store.entries().map(({ change }) => change)).toEqual([
      { kind: 'video', moduleId: 'basics' },
    ]);
  });
});
