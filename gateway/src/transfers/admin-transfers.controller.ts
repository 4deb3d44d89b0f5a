import {
  type Actor,
  CourseImportOptions,
  InCourse,
  LearnerImportOptions,
  MAX_ARCHIVE_MEGABYTES,
  MAX_IMPORT_MEGABYTES,
  type RequestContext,
  TableOptions,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, HttpCode, Param, Post, Query, Req, Res } from '@nestjs/common';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { AccountsService } from '../accounts/accounts.service';
import { CatalogueService } from '../catalogue/catalogue.service';
import { withoutCancellation } from '../files/without-cancellation';
import { readFileBody } from '../http/file-body';
import { ParseSlugPipe, ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, FileBody, listPermittedCourses } from '../routing';
import { CourseArchiveService } from './course-archive.service';
import { refuseIfNotApplied } from './import-report';
import { LearnerImportService } from './learner-import.service';

const IMPORT_FILE = { megabytes: MAX_IMPORT_MEGABYTES };

const readBase64 = async (request: FastifyRequest) =>
  (await readFileBody(request)).toString('base64');

/** @operationPrefix transfers */
@Controller('api/admin')
export class AdminTransfersController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
    private readonly archive: CourseArchiveService,
    private readonly learnerImports: LearnerImportService,
    private readonly accounts: AccountsService,
  ) {}

  @Post('imports/questions')
  @Authorize('modules:write', 'per-course')
  @Audited('when-applied')
  @FileBody(IMPORT_FILE)
  @HttpCode(200)
  async readQuestions(
    @Query() options: TableOptions,
    @Req() request: FastifyRequest,
    @Context() context: RequestContext<Actor>,
  ) {
    const permitted = listPermittedCourses(context.actor, 'modules:write');
    const input = { ...options, base64: await readBase64(request), apply: false, permitted };
    return this.services.stream(
      'catalogue.import-questions',
      context,
      input,
      withoutCancellation(),
    );
  }

  @Post('imports/questions/:id')
  @Authorize('modules:write', 'per-course')
  @Audited('when-applied')
  @FileBody(IMPORT_FILE)
  @HttpCode(200)
  async importQuestions(
    @Param('id', ParseSlugPipe) moduleId: string,
    @Query() options: TableOptions,
    @Req() request: FastifyRequest,
    @Context() context: RequestContext<Actor>,
  ) {
    const permitted = listPermittedCourses(context.actor, 'modules:write');
    const input = { ...options, base64: await readBase64(request), moduleId, permitted };
    const report = this.services.stream(
      'catalogue.import-questions',
      context,
      input,
      withoutCancellation(),
    );
    return refuseIfNotApplied(options, await this.catalogue.invalidateAfter(report));
  }

  @Post('imports/learners')
  @Authorize('users:import')
  @Audited('when-applied')
  @FileBody(IMPORT_FILE)
  @HttpCode(200)
  async importLearners(
    @Query() options: LearnerImportOptions,
    @Req() request: FastifyRequest,
    @Context() context: RequestContext<Actor>,
  ) {
    const base64 = await readBase64(request);
    const course = await this.accounts.getGivenCourse(options.courseId, context);
    const input = { ...options, ...course, base64 };
    const report = await this.services.stream(
      'accounts.import-learners',
      context,
      input,
      withoutCancellation(),
    );
    if (options.wait && report?.importId) {
      return this.learnerImports.waitUntilApplied(report, request, context);
    }
    return refuseIfNotApplied(options, report);
  }

  /**
   * @summary List the imports of learners that are not finished
   * @operationId transfersUnfinishedLearnerImports
   */
  @Get('imports/learners')
  @Authorize('users:import')
  listUnfinishedLearnerImports(@Context() context: RequestContext<Actor>) {
    return this.services.call('accounts.unfinished-learner-imports', context, null);
  }

  /**
   * @summary Read how far an import of learners has come
   * @operationId transfersLearnerImport
   */
  @Get('imports/learners/:id')
  @Authorize('users:import')
  getLearnerImport(
    @Param('id', ParseUuidPipe) id: string,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.services.call('accounts.learner-import', context, { id });
  }

  @Post('imports/course')
  @Authorize('course:import', 'per-course')
  @Audited('when-applied')
  @FileBody({ megabytes: MAX_ARCHIVE_MEGABYTES })
  @HttpCode(200)
  importCourse(
    @Query() options: CourseImportOptions,
    @Req() request: FastifyRequest,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.archive.importBody(request, options, context);
  }

  @Get('course.zip')
  @Authorize('course:export', 'per-course')
  @Audited()
  exportCourse(
    @Query() { courseId }: InCourse,
    @Context() context: RequestContext<Actor>,
    @Res() reply: FastifyReply,
  ) {
    return this.archive.export(courseId, context, reply);
  }
}
