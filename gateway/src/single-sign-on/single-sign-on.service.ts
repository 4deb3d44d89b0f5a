import { isIanaTimeZone, notFound, Refusal, type SingleSignOnError } from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { readCookies, writeCookie } from '../http/cookies';
import { localPath } from '../http/local-path';
import { lookupContext } from '../routing';
import { fromDevice } from '../sign-in/device-name';
import { PendingSignInCookieService } from '../sign-in/pending-sign-in-cookie.service';
import { SignInService } from '../sign-in/sign-in.service';
import { CALLBACK_PATH, IdentityProviderClient } from './identity-provider.client';
import { SingleSignOnFailuresService } from './single-sign-on-failures.service';
import { SpentCodeError } from './token-endpoint';

const FLOW_SECONDS = 15 * 60;

/** Each flow has a cookie of its own, so that two tabs can sign in at once. */
const cookieName = (state: string) => `academy_sso_${state}`;

/** Runs a flow: the way to the OpenID provider and back, whose state is kept in a cookie. */
@Injectable()
export class SingleSignOnService {
  constructor(
    private readonly services: ServiceClient,
    private readonly signIns: SignInService,
    private readonly pendingCookie: PendingSignInCookieService,
    private readonly provider: IdentityProviderClient,
    private readonly failures: SingleSignOnFailuresService,
    private readonly settings: Settings,
  ) {}

  async begin(reply: FastifyReply, returnTo: string, timeZone: unknown): Promise<void> {
    await this.redirect(reply, returnTo, async () => {
      const moved = this.findOwnAddress(reply.request);
      if (moved) return moved;

      const flow: Record<string, string> = { returnTo };
      if (typeof timeZone === 'string' && isIanaTimeZone(timeZone)) flow.timeZone = timeZone;
      return this.beginFlow(reply, flow);
    });
  }

  async finish(reply: FastifyReply, state: string): Promise<void> {
    const { request } = reply;
    const flow = Object.fromEntries(new URLSearchParams(readCookies(request)[cookieName(state)]));
    const returnTo = localPath(flow.returnTo) ?? '/';

    await this.redirect(reply, returnTo, async () => {
      const { nonce, verifier } = flow;
      if (!nonce || !verifier) {
        throw new Error('This browser did not begin this sign-in, or began it over 15 minutes ago');
      }
      this.writeFlowCookie(reply, state, '', 0);

      const query = request.url.slice(request.url.indexOf('?'));
      const checks = { state, nonce, verifier, isRetry: 'second' in flow };
      const identity = await this.provider.finish(query, checks).catch((error: unknown) => {
        if (error instanceof SpentCodeError) return null;
        throw error;
      });
      // They are signed in at the provider by now, so it sends them straight back with a new code.
      if (!identity) return this.beginFlow(reply, { ...flow, second: '1' });

      const outcome = await this.services.call('accounts.single-sign-on', lookupContext(request), {
        ...fromDevice(identity, request),
        timeZone: isIanaTimeZone(flow.timeZone) ? flow.timeZone : undefined,
      });
      if ('pendingToken' in outcome) {
        this.pendingCookie.set(reply, outcome.pendingToken);
        return `/sign-in/second-step?${new URLSearchParams({ returnTo }).toString()}`;
      }

      await this.signIns.signIn(reply, outcome);
      return returnTo;
    });
  }

  /** Returns the provider's address. `kept` comes back in the flow's cookie. */
  private async beginFlow(reply: FastifyReply, kept: Record<string, string>): Promise<string> {
    const { url, checks } = await this.provider.begin();
    const flow = new URLSearchParams({ ...kept, nonce: checks.nonce, verifier: checks.verifier });
    this.writeFlowCookie(reply, checks.state, flow.toString(), FLOW_SECONDS);
    return url;
  }

  /** A person is looking at these answers, so a failure goes to the sign-in page, not to JSON. */
  private async redirect(reply: FastifyReply, returnTo: string, step: () => Promise<string>) {
    if (!this.settings.OIDC_ISSUER) throw notFound('Single sign-on');

    const destination = await step().catch(async (err: unknown) => {
      await this.failures.record(err, lookupContext(reply.request));
      return `/sign-in?${new URLSearchParams({ error: toErrorCode(err), returnTo }).toString()}`;
    });
    reply.redirect(destination, 302);
  }

  /** The flow ends at the academy's own address, and its cookie must be there: `localhost` is not. */
  private findOwnAddress({ host, url }: FastifyRequest): string | undefined {
    const own = new URL('/api/auth/sso', this.settings.address);
    own.search = new URL(url, own).search;
    // Once only, as a proxy may rewrite the host.
    if (host === own.host || own.searchParams.has('moved')) return undefined;
    own.searchParams.set('moved', '1');
    return own.href;
  }

  private writeFlowCookie(reply: FastifyReply, state: string, value: string, maxAge: number): void {
    writeCookie(reply, this.settings, {
      name: cookieName(state),
      value,
      maxAge,
      path: CALLBACK_PATH,
    });
  }
}

function toErrorCode(error: unknown): SingleSignOnError {
  const code = error instanceof Refusal ? error.code : undefined;
  return code === 'sso_no_email' || code === 'sso_email_taken' ? code : 'sso_failed';
}
