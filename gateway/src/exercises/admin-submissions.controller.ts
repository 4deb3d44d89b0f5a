import {
  type Actor,
  type HandedInWork,
  notFound,
  type RequestContext,
  type Submission,
  SubmissionFilter,
  SubmissionReview,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Param, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { toFullName } from '../accounts/user.view';
import { CatalogueService } from '../catalogue/catalogue.service';
import { ParseUuidPipe } from '../http/param.pipe';
import {
  Audited,
  Authorize,
  Context,
  filterCourses,
  JsonBody,
  listPermittedCourses,
} from '../routing';
import { AttachmentsService } from './attachments.service';

/** @tag Admin: marking */
@Controller('api/admin/submissions')
export class AdminSubmissionsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
    private readonly attachments: AttachmentsService,
  ) {}

  /** @summary List the work that was handed in */
  @Get()
  @Authorize('submissions:read', 'per-course')
  async list(
    @Query() { courseId, ...filter }: SubmissionFilter,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const permitted = filterCourses(courseId, context.actor, 'submissions:read');
    const { items, total } = await this.services.call('progress.list-submissions', context, {
      ...filter,
      permitted,
    });
    reply.header('x-total-count', total);
    return items.map(await this.loadNames(items, context));
  }

  /** @summary Read work that was handed in */
  @Get(':id')
  @Authorize('submissions:read', 'per-course')
  async read(@Param('id', ParseUuidPipe) id: string, @Context() context: RequestContext<Actor>) {
    const permitted = listPermittedCourses(context.actor, 'submissions:read');
    const work = await this.services.call('progress.read-submission', context, { id, permitted });
    const addNames = await this.loadNames([work], context);
    return addNames(work);
  }

  /** @summary Download the file that was handed in */
  @Get(':id/attachment')
  @Authorize('submissions:read', 'per-course')
  @Audited()
  async download(
    @Param('id', ParseUuidPipe) id: string,
    @Context() context: RequestContext<Actor>,
    @Res() reply: FastifyReply,
  ) {
    const permitted = listPermittedCourses(context.actor, 'submissions:read');
    let fileId: string | undefined;
    await this.attachments.send(reply, async (position) => {
      const input = { id, position, permitted };
      const piece = await this.services.call('progress.read-submission-file', context, input);
      // A hand-in that is replaced during the download must not give pieces of two files.
      fileId ??= piece.id;
      if (piece.id !== fileId) throw notFound('File');
      return piece;
    });
  }

  /** @summary Pass work, or return it */
  @Post(':id/review')
  @Authorize('submissions:review', 'per-course')
  @Audited()
  @HttpCode(200)
  @JsonBody({ megabytes: 1 })
  review(
    @Param('id', ParseUuidPipe) id: string,
    @Body() review: SubmissionReview,
    @Context() context: RequestContext<Actor>,
  ) {
    const permitted = listPermittedCourses(context.actor, 'submissions:review');
    return this.services.call('progress.review-submission', context, { id, review, permitted });
  }

  /** Gives a function that adds the learner's and the module's names to any of these. */
  private async loadNames(all: HandedInWork[], context: RequestContext<Actor>) {
    const userIds = [...new Set(all.map(({ learnerId }) => learnerId))];
    const accounts = await this.services.call('accounts.read', context, { userIds });
    const { modules } = await this.catalogue.get(context);

    return (work: HandedInWork): Submission => {
      const account = accounts.find(({ id }) => id === work.learnerId);
      return {
        ...work,
        learner: account ? { name: toFullName(account), email: account.email } : null,
        moduleTitle: modules.get(work.moduleId)?.title ?? null,
      };
    };
  }
}
