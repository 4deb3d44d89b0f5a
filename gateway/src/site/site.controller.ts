import type { RequestContext } from '@academy/contracts';
import { Controller, Get, Req } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Resources } from '../resources/resources.service';
import { VisitorContext, Public } from '../routing/context.decorator';
import { Sites } from './site.service';

@Controller('api/site')
export class SiteController {
  constructor(
    private readonly sites: Sites,
    private readonly resources: Resources,
  ) {}

  @Public()
  @Get()
  read(@Req() request: FastifyRequest) {
    return this.sites.for(request);
  }

  @Public()
  @Get('texts')
  async texts(@VisitorContext() context: RequestContext) {
    return (await this.resources.get(context)).texts;
  }
}
