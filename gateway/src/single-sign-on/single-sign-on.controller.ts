import { isIanaTimeZone, notFound, Refusal, type SingleSignOnError } from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Controller, Get, Query, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { localPath } from '../http/local-path';
import { Public, visitor } from '../routing/context.decorator';
import { cookiesOf, writeCookie } from '../sign-in/sign-in-cookie.service';
import { SignIns } from '../sign-in/sign-in.service';
import { CALLBACK_PATH, IdentityProvider } from './identity-provider.client';
import { SingleSignOnFailures } from './single-sign-on-failures.service';
import { SpentCode } from './token-endpoint';

const TRIP_SECONDS = 15 * 60;

/** Each trip has a cookie of its own, so that two tabs can sign in at once. */
const cookieName = (state: string) => `academy_sso_${state}`;

@Controller('api/auth/sso')
export class SingleSignOnController {
  constructor(
    private readonly provider: IdentityProvider,
    private readonly services: ServiceClient,
    private readonly signIns: SignIns,
    private readonly settings: Settings,
    private readonly failures: SingleSignOnFailures,
  ) {}

  /** @summary Go to the OpenID provider */
  @Public()
  @Get()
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
  @Public()
  @Get('callback')
  async finish(@Query('state') given: unknown, @Res() reply: FastifyReply) {
    const { request } = reply;
    const state = typeof given === 'string' && /^[\w-]{1,100}$/.test(given) ? given : '';
    const trip = Object.fromEntries(new URLSearchParams(cookiesOf(request)[cookieName(state)]));
    const returnTo = localPath(trip.returnTo) ?? '/';

    await this.redirect(reply, returnTo, async () => {
      const { nonce, verifier } = trip;
      if (!nonce || !verifier) {
        throw new Error('This browser did not begin this sign-in, or began it over 15 minutes ago');
      }
      this.setTrip(reply, state, '', 0);

      const query = request.url.slice(request.url.indexOf('?'));
      const checks = { state, nonce, verifier, isSecondTrip: 'second' in trip };
      const identity = await this.provider.finish(query, checks).catch((error: unknown) => {
        if (error instanceof SpentCode) return null;
        throw error;
      });
      // They are signed in at the provider by now, so it sends them straight back with a new code.
      if (!identity) return this.beginTrip(reply, { ...trip, second: '1' });

      const signedIn = await this.services.call('accounts.sign-in-from-outside', visitor(request), {
        ...identity,
        timeZone: isIanaTimeZone(trip.timeZone) ? trip.timeZone : undefined,
      });
      await this.signIns.begin(reply, signedIn);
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
      await this.failures.record(err, visitor(reply.request));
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
    writeCookie(reply, this.settings, [cookieName(state), value], { maxAge, path: CALLBACK_PATH });
  }
}

function codeFor(error: unknown): SingleSignOnError {
  const code = error instanceof Refusal ? error.code : undefined;
  return code === 'sso_no_email' || code === 'sso_email_taken' ? code : 'sso_failed';
}
