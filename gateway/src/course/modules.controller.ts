import type { ModuleSummary } from '@academy/contracts';
import { Controller, Get, Header, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { SlugParam } from '../http/input';
import { Access } from '../access/access.service';
import { Context, type Asker } from '../routing/context.decorator';
import { Course, isLocked } from './course.service';
import { Files } from '../files/files.service';

@Controller('api/modules')
export class ModulesController {
  constructor(
    private readonly course: Course,
    private readonly access: Access,
    private readonly files: Files,
  ) {}

  @Get()
  async list(@Context() context: Asker): Promise<ModuleSummary[]> {
    const { actor } = await this.access.confirm(context);
    const modules = await this.course.modules(context);
    return [...modules.values()].map((module) => ({ ...module, locked: isLocked(module, actor) }));
  }

  /** @answers ModuleWithLessons */
  @Get(':id')
  @Header('content-type', 'application/json; charset=utf-8')
  read(@SlugParam('id') id: string, @Context() context: Asker) {
    return this.course.page(id, context);
  }

  @Get(':id/files/:fileId')
  async file(
    @SlugParam('id') id: string,
    @SlugParam('fileId') fileId: string,
    @Context() context: Asker,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    // An admin also previews drafts.
    if (context.actor.role !== 'admin') await this.course.open(id, context);
    return this.files.send({ owner: `module-${id}`, fileId }, context, reply);
  }
}
