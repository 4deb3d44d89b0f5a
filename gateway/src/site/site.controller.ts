import { InCourse, type RequestContext } from '@academy/contracts';
import { Controller, Get, Query, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { ResourcesService } from '../resources/resources.service';
import { Authorize, Context } from '../routing';
import { SiteService } from './site.service';

@Controller('api/site')
export class SiteController {
  constructor(
    private readonly site: SiteService,
    private readonly resources: ResourcesService,
  ) {}

  @Get()
  @Authorize('public')
  read(@Query() { courseId }: InCourse, @Req() request: FastifyRequest) {
    return this.site.get(request, courseId);
  }

  /** @operationId siteTexts */
  @Get('texts')
  @Authorize('public')
  async getTexts(@Context() context: RequestContext) {
    return (await this.resources.get(context)).texts;
  }
}
