import { isIanaTimeZone, notFound, Refusal, type SingleSignOnError } from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Controller, Get, Query, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { readCookies, writeCookie } from '../http/cookies';
import { localPath } from '../http/local-path';
import { Authorize, lookupContext } from '../routing';
import { SignInService } from '../sign-in/sign-in.service';
import { CALLBACK_PATH, IdentityProviderClient } from './identity-provider.client';
import { SingleSignOnFailuresService } from './single-sign-on-failures.service';
import { SpentCodeError } from './token-endpoint';

const TRIP_SECONDS = 15 * 60;

/** Each trip has a cookie of its own, so that two tabs can sign in at once. */
const cookieName = (state: string) => `academy_sso_${state}`;

@Controller('api/auth/sso')
export class SingleSignOnController {
  constructor(
    private readonly provider: IdentityProviderClient,
    private readonly services: ServiceClient,
    private readonly signIns: SignInService,
    private readonly settings: Settings,
    private readonly failures: SingleSignOnFailuresService,
  ) {}

  /** @summary Go to the OpenID provider */
  @Get()
  @Authorize('public')
  async begin(
    @Query('returnTo') asked: unknown,
    @Query('timeZone') zone: unknown,
    @Res() reply: FastifyReply,
  ) {
    const returnTo = localPath(asked) ?? '/';

    await this.redirect(reply, returnTo, async () => {
      const moved = this.atOwnAddress(reply.request);
      if (moved) return moved;

      const trip: Record<string, string> = { returnTo };
      if (isIanaTimeZone(zone)) trip.timeZone = zone as string;
      return this.beginTrip(reply, trip);
    });
  }

  /** @summary Return from the OpenID provider */
  @Get('callback')
  @Authorize('public')
  async finish(@Query('state') given: unknown, @Res() reply: FastifyReply) {
    const { request } = reply;
    const state = typeof given === 'string' && /^[\w-]{1,100}$/.test(given) ? given : '';
    const trip = Object.fromEntries(new URLSearchParams(readCookies(request)[cookieName(state)]));
    const returnTo = localPath(trip.returnTo) ?? '/';

    await this.redirect(reply, returnTo, async () => {
      const { nonce, verifier } = trip;
      if (!nonce || !verifier) {
        throw new Error('This browser did not begin this sign-in, or began it over 15 minutes ago');
      }
      this.setTrip(reply, state, '', 0);

      const query = request.url.slice(request.url.indexOf('?'));
      const checks = { state, nonce, verifier, isRetry: 'second' in trip };
      const identity = await this.provider.finish(query, checks).catch((error: unknown) => {
        if (error instanceof SpentCodeError) return null;
        throw error;
      });
      // They are signed in at the provider by now, so it sends them straight back with a new code.
      if (!identity) return this.beginTrip(reply, { ...trip, second: '1' });

      const signedIn = await this.services.call('accounts.single-sign-on', lookupContext(request), {
        ...identity,
        timeZone: isIanaTimeZone(trip.timeZone) ? trip.timeZone : undefined,
      });
      await this.signIns.signIn(reply, signedIn);
      return returnTo;
    });
  }

  /** Returns the provider's address. `kept` comes back in the trip's cookie. */
  private async beginTrip(reply: FastifyReply, kept: Record<string, string>): Promise<string> {
    const { url, checks } = await this.provider.begin();
    const trip = new URLSearchParams({ ...kept, nonce: checks.nonce, verifier: checks.verifier });
    this.setTrip(reply, checks.state, trip.toString(), TRIP_SECONDS);
    return url;
  }

  /** A person is looking at these answers, so a failure goes to the sign-in page, not to JSON. */
  private async redirect(reply: FastifyReply, returnTo: string, step: () => Promise<string>) {
    if (!this.settings.OIDC_ISSUER) throw notFound('Single sign-on');

    const destination = await step().catch(async (err: unknown) => {
      await this.failures.record(err, lookupContext(reply.request));
      return `/sign-in?${new URLSearchParams({ error: codeFor(err), returnTo }).toString()}`;
    });
    reply.redirect(destination, 302);
  }

  /** The trip ends at the academy's own address, and its cookie must be there: `localhost` is not. */
  private atOwnAddress({ host, url }: FastifyRequest): string | undefined {
    const own = new URL('/api/auth/sso', this.settings.address);
    own.search = new URL(url, own).search;
    // Once only, as a proxy may rewrite the host.
    if (host === own.host || own.searchParams.has('moved')) return undefined;
    own.searchParams.set('moved', '1');
    return own.href;
  }

  private setTrip(reply: FastifyReply, state: string, value: string, maxAge: number): void {
    writeCookie(reply, this.settings, {
      name: cookieName(state),
      value,
      maxAge,
      path: CALLBACK_PATH,
    });
  }
}

function codeFor(error: unknown): SingleSignOnError {
  const code = error instanceof Refusal ? error.code : undefined;
  return code === 'sso_no_email' || code === 'sso_email_taken' ? code : 'sso_failed';
}
