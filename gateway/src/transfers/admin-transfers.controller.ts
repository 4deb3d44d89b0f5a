import {
  type Actor,
  ImportOptions,
  LearnerImportOptions,
  type RequestContext,
  TableOptions,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, HttpCode, Post, Query, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Course } from '../course/course.service';
import { SlugParam, UuidParam } from '../http/input';
import { Context } from '../routing/context.decorator';
import { CourseArchive } from './course-archive.service';
import { fileOf, outcome, toTheEnd } from './import-report';
import { untilApplied } from './learner-import.service';

@Controller('api/admin')
export class TransfersController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: Course,
    private readonly archive: CourseArchive,
  ) {}

  @Post('imports/questions')
  @HttpCode(200)
  async readQuestions(
    @Query() options: TableOptions,
    @Req() request: FastifyRequest,
    @Context() context: RequestContext<Actor>,
  ) {
    const input = { ...options, ...(await fileOf(request)), apply: false };
    return this.services.stream('catalogue.import-questions', context, input, toTheEnd());
  }

  @Post('imports/questions/:id')
  @HttpCode(200)
  async importQuestions(
    @SlugParam('id') moduleId: string,
    @Query() options: TableOptions,
    @Req() request: FastifyRequest,
    @Context() context: RequestContext<Actor>,
  ) {
    const input = { ...options, ...(await fileOf(request)), moduleId };
    const report = this.services.stream('catalogue.import-questions', context, input, toTheEnd());
    return outcome(options, await this.course.copy.changedBy(report));
  }

  @Post('imports/learners')
  @HttpCode(200)
  async importLearners(
    @Query() options: LearnerImportOptions,
    @Req() request: FastifyRequest,
    @Context() context: RequestContext<Actor>,
  ) {
    const input = { ...options, ...(await fileOf(request)) };
    const report = await this.services.stream(
      'accounts.import-learners',
      context,
      input,
      toTheEnd(),
    );
    if (options.wait && report?.importId)
      return untilApplied(this.services, report, request, context);
    return outcome(options, report);
  }

  /** @summary List the imports of learners that are not finished */
  @Get('imports/learners')
  unfinishedLearnerImports(@Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.unfinished-learner-imports', context, null);
  }

  /** @summary Read how far an import of learners has come */
  @Get('imports/learners/:id')
  learnerImport(@UuidParam('id') id: string, @Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.learner-import', context, { id });
  }

  @Post('imports/course')
  @HttpCode(200)
  importCourse(
    @Query() options: ImportOptions,
    @Req() request: FastifyRequest,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.archive.importBody(request, options, context);
  }

  @Get('course.zip')
  exportCourse(@Context() context: RequestContext<Actor>, @Res() reply: FastifyReply) {
    return this.archive.export(context, reply);
  }
}
