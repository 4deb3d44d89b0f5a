import { SECOND } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import http, { type IncomingMessage } from 'node:http';
import https from 'node:https';
import { AddressPolicyService, PrivateAddressError } from './address-policy.service';

export interface OutgoingRequest {
  method: 'GET' | 'POST' | 'PUT';
  url: URL;
  headers: Record<string, string>;
  body?: string;
}

export type ReceiverResponse =
  { status: number; retryAfter?: string } | { status: null; problem: string };

const PROBLEMS: Partial<Record<string, string>> = {
  ECONNREFUSED: 'The connection was refused',
  ECONNRESET: 'The connection was cut',
  ENOTFOUND: 'There is no such host',
  EAI_AGAIN: 'The host’s name could not be looked up',
};

/** Makes one request within the address policy. It follows no redirect, and keeps nothing of an answer's body. */
@Injectable()
export class WebhookClient {
  private readonly agents: Record<'plain' | 'secure', http.Agent>;

  constructor(private readonly addressPolicy: AddressPolicyService) {
    // Sooner than most servers close an idle connection, so that none is reused as it closes.
    const options = { keepAlive: true, timeout: 2 * SECOND, lookup: addressPolicy.lookup };
    this.agents = { plain: new http.Agent(options), secure: new https.Agent(options) };
  }

  async send(outgoing: OutgoingRequest, timeoutMs: number): Promise<ReceiverResponse> {
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      const { statusCode = 0, headers } = await this.request(outgoing, signal);
      return { status: statusCode, retryAfter: headers['retry-after'] };
    } catch (error) {
      const { code = '', message } = error as NodeJS.ErrnoException;
      if (signal.aborted) return { status: null, problem: `No answer in ${timeoutMs / SECOND} s` };
      return { status: null, problem: PROBLEMS[code] ?? (message || code).slice(0, 200) };
    }
  }

  /** Cuts off whatever is on its way. */
  close(): void {
    for (const agent of Object.values(this.agents)) agent.destroy();
  }

  private request({ url, method, headers, body }: OutgoingRequest, signal: AbortSignal) {
    if (this.addressPolicy.refusesLiteralAddress(url)) throw new PrivateAddressError();
    const [client, agent] =
      url.protocol === 'https:' ? [https, this.agents.secure] : [http, this.agents.plain];

    return new Promise<IncomingMessage>((resolve, reject) => {
      client
        .request(url, { method, agent, signal, headers: { 'user-agent': 'Academy/1', ...headers } })
        .on('response', (response) => {
          // Its body is read only so that the connection can be used again.
          setTimeout(() => response.destroy(), SECOND).unref();
          resolve(response.on('error', () => undefined).resume());
        })
        .on('error', reject)
        // Such as after a 101, which is neither an answer nor an error.
        .on('close', () => {
          reject(new Error(PROBLEMS.ECONNRESET));
        })
        .end(body);
    });
  }
}
