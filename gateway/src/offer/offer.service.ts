import { isOpenToAll, type Offer, type RequestContext } from '@academy/contracts';
import { NoticeChannel, ServiceClient, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { AnswerCache } from '../caching/answer.cache';
import { lookupContext } from '../routing';
import { isSandboxAllowed } from './sandbox';

/** The offer, kept in memory. */
@Injectable()
export class OfferService {
  private readonly cache: AnswerCache<Offer>;

  constructor(
    services: ServiceClient,
    notices: NoticeChannel,
    private readonly settings: Settings,
  ) {
    this.cache = new AnswerCache(notices, 'site', (context) =>
      services.call('payments.offer', context, null),
    );
  }

  get(context: RequestContext): Promise<Offer> {
    return this.cache.get(context);
  }

  invalidateAfter<Answer>(edit: Promise<Answer>): Promise<Answer> {
    return this.cache.invalidateAfter(edit);
  }

  /** Null when access is open. */
  async findForRequest(request: FastifyRequest): Promise<Offer | null> {
    if (isOpenToAll(this.settings.ACCESS_MODE)) return null;

    const offer = await this.get(lookupContext(request));
    const isClosed = offer.mode === 'sandbox' && !isSandboxAllowed(request, this.settings);
    return isClosed ? { ...offer, forSale: false } : offer;
  }
}
