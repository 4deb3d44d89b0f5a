import type { Offer } from '@academy/contracts';
import { Notices, ServiceClient, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Copy } from '../caching/answer.cache';
import { visitor } from '../routing/context.decorator';
import { maySandbox } from './sandbox';

/** The offer, kept in memory. */
@Injectable()
export class Shop extends Copy<Offer> {
  constructor(
    services: ServiceClient,
    notices: Notices,
    private readonly settings: Settings,
  ) {
    super(notices, 'site', (context) => services.call('payments.offer', context, null));
  }

  /** Null when access is open. */
  async offerFor(request: FastifyRequest): Promise<Offer | null> {
    if (this.settings.ACCESS_MODE === 'open') return null;

    const offer = await this.get(visitor(request));
    const isShut = offer.mode === 'sandbox' && !maySandbox(request, this.settings);
    return isShut ? { ...offer, forSale: false } : offer;
  }
}
