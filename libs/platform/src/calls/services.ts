import {
  Refusal,
  unavailable,
  type AnswerOf,
  type CallName,
  type Calls,
  type ErrorBody,
  type InputOf,
  type ServiceName,
} from '@academy/contracts';
import { ClientTCP } from '@nestjs/microservices';
import { firstValueFrom, timeout } from 'rxjs';
import { SECOND } from '../clock';
import type { Log } from '../log';
import { BatchingSocket } from './batching-socket';
import type { Endpoint, Envelope } from './call-server';

const DEADLINE_MS = 10 * SECOND;

/** Calls the services. A refusal is thrown as it was made; no answer at all is a 503. */
export class Services {
  private readonly clients = new Map<string, ClientTCP>();

  constructor(
    endpoints: Map<ServiceName, Endpoint>,
    private readonly secret: string,
    private readonly log: Log,
  ) {
    for (const [service, endpoint] of endpoints) {
      this.clients.set(service, new ClientTCP({ ...endpoint, socketClass: BatchingSocket }));
    }
  }

  async call<Name extends CallName>(
    name: Name,
    { actor, requestId }: Calls[Name]['from'],
    input: InputOf<Name>,
  ): Promise<AnswerOf<Name>> {
    const client = this.clients.get(name.slice(0, name.indexOf('.')));
    if (!client) throw new Error(`No service answers ${name}`);

    const envelope: Envelope = { secret: this.secret, asked: { actor, requestId, input } };
    try {
      const answers = client.send<AnswerOf<Name>>(name, envelope).pipe(timeout(DEADLINE_MS));
      return (await firstValueFrom(answers, { defaultValue: null })) ?? null;
    } catch (err) {
      if (isErrorBody(err)) throw new Refusal(err.statusCode, err.code, err.message, err.fields);
      this.log.warn('A service did not answer', { call: name, requestId, err });
      throw unavailable();
    }
  }

  close(): void {
    for (const client of this.clients.values()) client.close();
  }
}

function isErrorBody(error: unknown): error is ErrorBody {
  return typeof error === 'object' && error !== null && 'statusCode' in error;
}
