import { ifUnavailable, type Site } from '@academy/contracts';
import { SECOND, Settings, within } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Course } from '../course/course.service';
import { Resources } from '../resources/resources.service';
import { Shop } from '../offer/offer.service';
import { visitor } from '../routing/context.decorator';
import { brandOf } from './brand';
import type { Known } from '../web-app/page-head';

/** What anyone may know about the academy. Every claim on a public page comes from here. */
@Injectable()
export class Sites {
  constructor(
    private readonly course: Course,
    private readonly resources: Resources,
    private readonly shop: Shop,
    private readonly settings: Settings,
  ) {}

  async for(request: FastifyRequest): Promise<Site> {
    const [modules, { tools, templates, texts }, offer] = await Promise.all([
      this.course.modules(visitor(request)),
      this.resources.get(visitor(request)),
      this.shop.offerFor(request).catch(ifUnavailable(null)),
    ]);

    const { landing, pricing, faq } = texts;

    return {
      ...{ brand: brandOf(texts.brand), landing, pricing, faq },
      accessMode: this.settings.ACCESS_MODE,
      singleSignOn: this.settings.OIDC_ISSUER !== undefined,
      offer,
      toolCount: tools.length,
      templateCount: templates.length,
      modules: [...modules.values()].map(
        ({ id, title, description, category, estimatedMinutes, imageUrl, preview }) => ({
          ...{ id, title, description, category, estimatedMinutes, imageUrl, preview },
        }),
      ),
    };
  }

  /** No outage keeps the app's page from loading: it then makes no claims. */
  async headOf(request: FastifyRequest): Promise<Known> {
    const ifInTime = <T>(read: Promise<T>) => within(SECOND, read).catch(() => undefined);
    // The texts are read apart, so that a slow `payments` does not cost the page its name.
    const [site, resources] = await Promise.all([
      ifInTime(this.for(request)),
      ifInTime(this.resources.get(visitor(request))),
    ]);
    return { address: this.settings.address, site, texts: resources?.texts };
  }
}
