import {
  type Actor,
  type CourseLearner,
  type CourseLearnerDetails,
  CourseLearnerFilter,
  type RequestContext,
} from '@academy/contracts';
import { Controller, Get, Param, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { type Columns, sendCsv } from '../http/csv';
import { ParseSlugPipe, ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, requirePermissionIn } from '../routing';
import { CourseLearnersService } from './course-learners.service';

const COLUMNS: Columns<CourseLearner> = {
  ID: (learner) => learner.id,
  'First name': (learner) => learner.firstName,
  'Last name': (learner) => learner.lastName,
  Email: (learner) => learner.email,
  Percent: (learner) => learner.percent,
  'Modules completed': (learner) => learner.completedModules,
  'Last studied': (learner) => learner.lastStudiedAt,
  Certificate: ({ certificate }) =>
    certificate && (certificate.revoked ? 'revoked' : certificate.day),
};

/**
 * The learners of one course, as its instructors see them.
 * @tag Admin: people
 */
@Controller('api/admin/courses/:id')
export class AdminCourseLearnersController {
  constructor(private readonly learners: CourseLearnersService) {}

  /** @summary List a course's learners, by name */
  @Get('learners')
  @Authorize('learners:list', 'per-course')
  async list(
    @Param('id', ParseSlugPipe) courseId: string,
    @Query() filter: CourseLearnerFilter,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<CourseLearner[]> {
    requirePermissionIn(courseId, context.actor, 'learners:list');
    const { items, total } = await this.learners.list(courseId, filter, context);
    reply.header('x-total-count', total);
    return items.map(({ modules, ...learner }) => learner);
  }

  /** @summary Export a course's learners */
  @Get('learners.csv')
  @Authorize('learners:list', 'per-course')
  @Audited()
  export(
    @Param('id', ParseSlugPipe) courseId: string,
    @Query() filter: CourseLearnerFilter,
    @Context() context: RequestContext<Actor>,
    @Res() reply: FastifyReply,
  ) {
    requirePermissionIn(courseId, context.actor, 'learners:list');
    const pages = this.learners.readPages(courseId, filter, context);
    return sendCsv(reply, 'learners.csv', COLUMNS, pages);
  }

  /** @summary Read one learner's work in a course */
  @Get('learners/:userId')
  @Authorize('learners:list', 'per-course')
  read(
    @Param('id', ParseSlugPipe) courseId: string,
    @Param('userId', ParseUuidPipe) userId: string,
    @Context() context: RequestContext<Actor>,
  ): Promise<CourseLearnerDetails> {
    requirePermissionIn(courseId, context.actor, 'learners:list');
    return this.learners.getById(courseId, userId, context);
  }
}
