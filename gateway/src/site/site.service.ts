import { ifUnavailable, isListed, MAIN_COURSE_ID, type Site } from '@academy/contracts';
import { Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { CatalogueService } from '../catalogue/catalogue.service';
import { OfferService } from '../offer/offer.service';
import { ResourcesService } from '../resources/resources.service';
import { lookupContext } from '../routing';
import { toBrand } from './brand';

/** What anyone may know about the academy. Every claim on a public page comes from here. */
@Injectable()
export class SiteService {
  constructor(
    private readonly catalogue: CatalogueService,
    private readonly resources: ResourcesService,
    private readonly offer: OfferService,
    private readonly settings: Settings,
  ) {}

  async get(request: FastifyRequest, courseId = MAIN_COURSE_ID): Promise<Site> {
    const [{ courses }, { modules, ...course }, { tools, templates, texts }, offer] =
      await Promise.all([
        this.catalogue.get(lookupContext(request)),
        this.catalogue.getCourse(courseId, lookupContext(request)),
        this.resources.get(lookupContext(request)),
        this.offer.findForRequest(request).catch(ifUnavailable(null)),
      ]);

    const { landing, pricing, faq } = texts;

    return {
      brand: toBrand(texts.brand),
      landing,
      pricing,
      faq,
      course,
      courseCount: [...courses.values()].filter(isListed).length,
      accessMode: this.settings.ACCESS_MODE,
      singleSignOn: this.settings.OIDC_ISSUER !== undefined,
      offer,
      toolCount: tools.length,
      templateCount: templates.length,
      modules: [...modules.values()].map(
        ({ id, title, description, category, estimatedMinutes, imageUrl, preview }) => ({
          id,
          title,
          description,
          category,
          estimatedMinutes,
          imageUrl,
          preview,
        }),
      ),
    };
  }
}
