import {
  type Actor,
  type CaseStudySummary,
  notFound,
  type RequestContext,
  SearchQuery,
  type Template,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, Query, Res } from '@nestjs/common';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { SlugParam } from '../http/input';
import { Access } from '../access/access.service';
import { Context, type Asker } from '../routing/context.decorator';
import { Course, isLocked } from '../course/course.service';
import { Files } from '../files/files.service';
import { Resources } from './resources.service';

/** @tag course */
@Controller('api')
export class ResourcesController {
  constructor(
    private readonly services: ServiceClient,
    private readonly resources: Resources,
    private readonly course: Course,
    private readonly access: Access,
    private readonly files: Files,
  ) {}

  @Get('ai-tools')
  async tools(@Context() context: RequestContext<Actor>) {
    return (await this.resources.get(context)).tools;
  }

  @Get('case-studies')
  async caseStudies(@Context() context: RequestContext<Actor>): Promise<CaseStudySummary[]> {
    return (await this.resources.get(context)).caseStudies.map(
      ({ content, ...summary }) => summary,
    );
  }

  @Get('featured-case-study')
  async featured(@Context() context: RequestContext<Actor>) {
    return (await this.caseStudies(context)).find(({ featured }) => featured) ?? null;
  }

  @Get('case-studies/:id')
  async caseStudy(@SlugParam('id') id: string, @Context() context: RequestContext<Actor>) {
    const found = (await this.resources.get(context)).caseStudies.find((each) => each.id === id);
    if (!found) throw notFound('Case study');
    return found;
  }

  @Get('templates')
  async templates(@Context() context: Asker): Promise<Template[]> {
    const { actor } = await this.access.confirm(context);
    const modules = await this.course.modules(context);

    return (await this.resources.get(context)).templates.map(({ file, ...template }) => ({
      ...template,
      fileName: file.name,
      size: file.size,
      locked: isLocked(modules.get(template.moduleId ?? ''), actor),
    }));
  }

  @Get('templates/:id/file')
  async download(
    @SlugParam('id') id: string,
    @Context() context: Asker,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const template = (await this.resources.get(context)).templates.find((each) => each.id === id);
    if (!template) throw notFound('Template');
    const { moduleId, file } = template;
    await this.course.requireOpen(
      (await this.course.modules(context)).get(moduleId ?? ''),
      context,
    );

    const withoutComments = context.actor.role !== 'admin';
    const wanted = { owner: `template-${id}`, fileId: file.id, withoutComments };
    const bytes = await this.files.send(wanted, context, reply);
    reply.header('content-disposition', contentDisposition(file.name));
    return bytes;
  }

  /** @summary Search lessons and tools */
  @Get('search')
  async search(@Query() query: SearchQuery, @Context() context: Asker) {
    return this.services.call('catalogue.search', await this.access.confirm(context), query);
  }
}
