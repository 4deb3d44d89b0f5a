import {
  type Actor,
  type CaseStudySummary,
  notFound,
  type RequestContext,
} from '@academy/contracts';
import { Controller, Get, Param } from '@nestjs/common';
import { ParseSlugPipe } from '../http/param.pipe';
import { Authorize, Context } from '../routing';
import { ResourcesService } from './resources.service';

/** @tag Course */
@Controller('api')
export class ResourcesController {
  constructor(private readonly resources: ResourcesService) {}

  /** @operationId resourcesTools */
  @Get('ai-tools')
  @Authorize('signed-in')
  async listTools(@Context() context: RequestContext<Actor>) {
    return (await this.resources.get(context)).tools;
  }

  /** @operationId resourcesCaseStudies */
  @Get('case-studies')
  @Authorize('signed-in')
  async listCaseStudies(@Context() context: RequestContext<Actor>): Promise<CaseStudySummary[]> {
    return (await this.resources.get(context)).caseStudies.map(
      ({ content, ...summary }) => summary,
    );
  }

  /** @operationId resourcesFeatured */
  @Get('featured-case-study')
  @Authorize('signed-in')
  async getFeaturedCaseStudy(@Context() context: RequestContext<Actor>) {
    return (await this.listCaseStudies(context)).find(({ featured }) => featured) ?? null;
  }

  /** @operationId resourcesCaseStudy */
  @Get('case-studies/:id')
  @Authorize('signed-in')
  async getCaseStudy(
    @Param('id', ParseSlugPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ) {
    const found = (await this.resources.get(context)).caseStudies.find((each) => each.id === id);
    if (!found) throw notFound('Case study');
    return found;
  }
}
