import { FakeReceiver, Integrator } from '@academy/testing';
import { setTimeout as sleep } from 'node:timers/promises';

const TROUBLES = [500, 'cut', 404, { status: 302, headers: { location: '/elsewhere' } }];

/** A reader of the feed and a flaky receiver of a webhook, which both go on through every fault. */
export class Integrators {
  read = [];
  receiver = new FakeReceiver();
  #isStopping = false;

  constructor(private readonly urls) {}

  async start(admin) {
    const tried = new Set();
    // One in forty is refused at its first try.
    this.receiver.answer = ({ event: { id, sequence } }) => {
      const isFirst = !tried.has(id);
      tried.add(id);
      return (isFirst && TROUBLES[sequence % 160]) || 200;
    };
    await this.receiver.start();
    const { body } = await admin
      .post('/api/admin/webhooks', { url: this.receiver.url })
      .expect(201);
    const path = `/api/admin/webhooks/${body.id}`;
    this.webhook = () => admin.read(path);
    this.retry = () => admin.post(`${path}/retry`).expect(200);
    await admin.post(`${path}/replay`, { since: '2000-01-01T00:00Z' }).expect(200);

    const { apiKey } = await Integrator.create(admin);
    this.following = this.#follow(this.urls.map((url) => new Integrator(url, apiKey)));
  }

  async stop() {
    this.#isStopping = true;
    await this.following;
    await this.receiver.stop();
  }

  async #follow(clients) {
    let after = '';
    for (let turn = 0; !this.#isStopping; turn++) {
      const page = await clients[turn % clients.length]
        .page({ after, wait: 2 })
        .catch(() => sleep(200));
      this.read.push(...(page?.events ?? []));
      after = page?.next ?? after;
    }
  }
}
