import { type CourseOutline, ifUnavailable, type Site } from '@academy/contracts';
import { Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { CourseWithModules } from '../catalogue/catalogue.service';
import { ListingsService } from '../listings/listings.service';
import { OfferService } from '../offer/offer.service';
import { ResourcesService } from '../resources/resources.service';
import { lookupContext } from '../routing';
import { toBrand } from './brand';

/** What anyone may know about the academy. Every claim on a public page comes from here. */
@Injectable()
export class SiteService {
  constructor(
    private readonly listings: ListingsService,
    private readonly resources: ResourcesService,
    private readonly offer: OfferService,
    private readonly settings: Settings,
  ) {}

  /** `course` is one that the caller may see, if there is any. */
  async get(request: FastifyRequest, course: CourseWithModules | undefined): Promise<Site> {
    const context = lookupContext(request);
    const [{ count }, { brand, landing, pricing, faq }, resources, offer] = await Promise.all([
      this.listings.getStart(context),
      this.resources.getTexts(context, course),
      course && this.resources.get(course, context),
      course ? this.offer.findForRequest(request, course.id).catch(ifUnavailable(null)) : null,
    ]);

    return {
      brand: toBrand(brand),
      landing,
      pricing,
      faq,
      course: course ? withoutModules(course) : null,
      courseCount: count,
      accessMode: this.settings.ACCESS_MODE,
      singleSignOn: this.settings.OIDC_ISSUER !== undefined,
      passkeyOrigin: this.settings.passkeyOrigin,
      offer,
      toolCount: resources?.tools.length ?? 0,
      templateCount: resources?.templates.length ?? 0,
      modules: [...(course?.modules.values() ?? [])].map(
        ({ id, title, description, chapter, category, estimatedMinutes, imageUrl, preview }) => ({
          id,
          title,
          description,
          chapter,
          category,
          estimatedMinutes,
          imageUrl,
          preview,
        }),
      ),
    };
  }
}

const withoutModules = ({ modules, ...course }: CourseWithModules): CourseOutline => course;
