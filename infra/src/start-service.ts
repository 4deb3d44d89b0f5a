import type { RequestContext } from '@academy/contracts';
import {
  readBacklog,
  catchUp,
  Consumer,
  FeatureRegistry,
  Inbox,
  Relay,
  runRecovery,
  listSubscriptions,
  type Bus,
  type Service,
} from '@academy/event-sourcing';
import {
  createIdempotentHandler,
  CallServer,
  Database,
  IdempotencyService,
  JobRepository,
  JobQueue,
  MINUTE,
  SECOND,
  Worker,
  type Connections,
  type Endpoint,
  type Platform,
} from '@academy/platform';
import type { JournalWriter } from './backup/journal/journal-writer';
import { waitsForJournal } from './backup/journal/journaled-calls';
import { createServiceApp } from './service-app';

export interface ServiceDependencies {
  connections: Connections;
  bus: Bus;
  journal: JournalWriter;
  /** Proves to a service that a call comes from the gateway. */
  secret: string;
  /** Where it takes calls when it runs alone. Beside the gateway, any loopback port will do. */
  endpoint?: Endpoint;
}

export interface RunningService {
  endpoint: Endpoint;
  /** Starts relaying, consuming and running jobs. */
  startWorkers(): void;
  stop(): Promise<void>;
}

/** Commits wake the workers. Polling only catches what another process, or a crash, left behind. */
const POLL_MS = SECOND;

/** Migrates a service's schema, joins it to the bus, and has it answer calls. */
export async function startService(
  service: Service,
  shared: Platform,
  { connections, bus, journal, secret, endpoint }: ServiceDependencies,
): Promise<RunningService> {
  const { name } = service;
  const { clock, metrics } = shared;
  const log = shared.log.child(name);

  const db = await Database.open(connections.pool, service);
  const relay = new Relay(db, bus);
  const relayWorker = new Worker({ name: 'relay', log, pollMs: POLL_MS, step: () => relay.step() });

  function onAnswered(call: string, { requestId }: RequestContext, seconds: number): void {
    metrics.calls.observe({ call }, seconds);
    // Beside the gateway, its own line for the request says as much.
    if (endpoint) log.info('call', { requestId, call, ms: Math.round(seconds * 1000) });
  }
  const idempotency = new IdempotencyService(db, clock, log);
  const server = new CallServer({
    host: '127.0.0.1',
    port: 0,
    ...endpoint,
    service: name,
    secret,
    handleIdempotently: createIdempotentHandler(idempotency, log),
    isBehind: () => shared.cache.notices.isBehind,
    onAnswered,
    beforeAnswer: (call, context) => (waitsForJournal(call, context) ? journal.flush() : undefined),
  });
  const app = await createServiceApp(service, { ...shared, log }, db, {
    server,
    onAppend: () => {
      relayWorker.wake();
    },
  });

  const { projections, reactions } = app.get(FeatureRegistry);
  const handlers = { projections, reactions };
  const onArrival = batchCalls(service.batchWindowMs, () => {
    consumerWorker.wake();
  });
  const inbox = new Inbox(db, listSubscriptions(db, handlers), onArrival);
  const consumer = new Consumer(db, inbox, handlers, log);
  const consumerWorker = new Worker({
    name: 'consumer',
    log,
    pollMs: POLL_MS,
    step: () => consumer.step(),
    mayHaveWork: () => inbox.hasUnhandled(),
  });
  // For a restore that was killed between loading the backup and applying the journal.
  const report = service.recovery ? await runRecovery(db, app.get(service.recovery)) : [];
  for (const sentence of report) log.print(sentence);
  await catchUp(db, inbox);
  await app.listen();
  bus.subscribe(inbox);

  const jobs = app.get(JobQueue);
  metrics.sample(async () => {
    const backlog = await readBacklog(db);
    for (const gauge of ['outbox', 'inbox', 'parked'] as const)
      metrics[gauge].set({ service: name }, backlog[gauge]);
    const { failing, failed } = await app.get(JobRepository).count();
    metrics.failingJobs.set({ service: name }, failing);
    metrics.failedJobs.set({ service: name }, failed);
  });

  const expiryWorker = new Worker({
    name: 'idempotency-keys',
    log,
    pollMs: MINUTE,
    step: () => idempotency.step(),
  });
  const workers = [relayWorker, consumerWorker, expiryWorker, ...jobs.workers];
  return {
    endpoint: server.endpoint,
    startWorkers() {
      for (const each of workers) each.start();
    },
    async stop() {
      await server.drain();
      await app.close();
      await Promise.all(workers.map((each) => each.stop()));
    },
  };
}

/** Turns all the calls within so many milliseconds of a first one into one call at the end. */
function batchCalls(milliseconds: number | undefined, action: () => void): () => void {
  if (!milliseconds) return action;

  let timer: NodeJS.Timeout | undefined;
  return () => {
    timer ??= setTimeout(() => {
      timer = undefined;
      action();
    }, milliseconds).unref();
  };
}
