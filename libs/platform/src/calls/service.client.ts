import {
  unavailable,
  type AdminAction,
  type AnswerOf,
  type CallName,
  type Calls,
  type Idempotency,
  type InputOf,
  type RequestContext,
  type ServiceName,
  type Streaming,
  type StreamingOf,
} from '@academy/contracts';
import { SECOND } from '../clock';
import type { IdempotentAnswer, IdempotentCall } from '../idempotency/idempotency.service';
import type { Endpoint } from '../listen';
import { isErrorBody, toRefusal } from './call-error.filter';
import type { Connection } from './connection';
import { DRAINING, type Envelope } from './protocol';
import { ReplicaPool, type ReplicaOptions } from './replica-pool';

const DEADLINE_MS = 10 * SECOND;
const AVOID_MS = 5 * SECOND;

type Send = (connection: Connection, envelope: Envelope) => Promise<unknown>;

/** From a call's input, which is validated: a request can also name a course that its route ignores. */
function noteCourse(action: AdminAction, input: unknown): void {
  const { courseId } = (input ?? {}) as { courseId?: unknown };
  if (typeof courseId === 'string') action.courseId = courseId;
}

/** Calls the services. A refusal is thrown as it was made; no answer at all is a 503. */
export class ServiceClient {
  private readonly replicas = new Map<string, ReplicaPool>();
  private readonly answeringServices = new WeakMap<AdminAction, ServiceName>();
  private readonly callsMade = new WeakMap<Idempotency, CallName[]>();
  private readonly replayed = new WeakSet<Idempotency>();

  constructor(
    addresses: Map<ServiceName, Endpoint[]>,
    private readonly options: ReplicaOptions,
  ) {
    for (const [service, targets] of addresses) {
      this.replicas.set(service, new ReplicaPool(service, targets, options));
    }
  }

  async start(): Promise<void> {
    await Promise.all([...this.replicas.values()].map((each) => each.start()));
  }

  call<Name extends CallName>(
    name: Name,
    context: Calls[Name]['context'],
    input: InputOf<Name>,
  ): Promise<AnswerOf<Name>> {
    return this.send(name, context, input, (connection, envelope) =>
      connection.send(name, envelope, DEADLINE_MS),
    ) as Promise<AnswerOf<Name>>;
  }

  /** It may take as long as its replica stays alive. If it is stopped, it has no answer. */
  stream<Name extends CallName>(
    name: Name,
    context: Calls[Name]['context'],
    input: InputOf<Name>,
    streaming: StreamingOf<Name>,
  ): Promise<AnswerOf<Name> | undefined> {
    return this.send(name, context, input, (connection, envelope) =>
      connection.stream(name, envelope, DEADLINE_MS, streaming as Streaming<unknown>),
    ) as Promise<AnswerOf<Name> | undefined>;
  }

  reachable(service: ServiceName): number {
    return this.replicas.get(service)?.usable.length ?? 0;
  }

  /** The service that last answered a call that was made for this action. */
  findAnsweringService(action: AdminAction): ServiceName | undefined {
    return this.answeringServices.get(action);
  }

  /** Whether a service answered this request with what it had answered an earlier one. */
  wasReplayed(idempotency: Idempotency): boolean {
    return this.replayed.has(idempotency);
  }

  close(): void {
    for (const each of this.replicas.values()) each.close();
  }

  private async send(
    name: CallName,
    context: RequestContext,
    input: unknown,
    send: Send,
  ): Promise<unknown> {
    const { actor, requestId, action, idempotency } = context;
    const service = name.slice(0, name.indexOf('.')) as ServiceName;
    if (action) noteCourse(action, input);
    const envelope = {
      secret: this.options.secret,
      request: { actor, requestId, action, input },
      idempotent: idempotency && this.nextCall(name, idempotency),
    };

    const result = await this.deliver(service, name, envelope, send).catch((error: unknown) => {
      if (idempotency) this.forgetCall(name, idempotency);
      throw error;
    });
    if (action) this.answeringServices.set(action, service);
    // A stream that was stopped has no result.
    if (!idempotency || !result) return result;

    const { answer, replayed } = result as IdempotentAnswer;
    if (replayed) this.replayed.add(idempotency);
    return answer;
  }

  /** A request can make one call several times, and each of those is work of its own. */
  private nextCall(name: CallName, idempotency: Idempotency): IdempotentCall {
    const made = this.callsMade.get(idempotency) ?? [];
    this.callsMade.set(idempotency, made);
    made.push(name);
    return { ...idempotency, step: `${name} ${made.filter((each) => each === name).length}` };
  }

  /** The gateway's second try at a refused call is the same step, which a repeat may reach at once. */
  private forgetCall(name: CallName, idempotency: Idempotency): void {
    const made = this.callsMade.get(idempotency) ?? [];
    made.splice(made.lastIndexOf(name), 1);
  }

  /** A call that may have run is never sent again: that is for the user's client to decide. */
  private async deliver(
    service: ServiceName,
    name: CallName,
    envelope: Envelope,
    send: Send,
  ): Promise<unknown> {
    const connection = this.replicas.get(service)?.pick();
    if (!connection) throw unavailable();

    try {
      return await send(connection, envelope);
    } catch (err) {
      if (isErrorBody(err)) {
        // One that has lost its database fails fast, and so would always look the least busy.
        if (err.code === 'unavailable') connection.avoidedUntil = performance.now() + AVOID_MS;
        throw toRefusal(err);
      }
      if (err === DRAINING) return this.deliver(service, name, envelope, send);
      const requestId = envelope.request?.requestId;
      this.options.log.warn('A service did not answer', { call: name, requestId, err });
      throw unavailable();
    }
  }
}
