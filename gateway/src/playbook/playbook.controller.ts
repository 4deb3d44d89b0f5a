import { type Account, type Actor, InCourse, type RequestContext } from '@academy/contracts';
import { Controller, Get, Query, Res } from '@nestjs/common';
import contentDisposition from 'content-disposition';
import type { FastifyReply } from 'fastify';
import { RateLimitService } from '../http/rate-limit.service';
import { Authorize, Context, CurrentUser } from '../routing';
import { PlaybookService } from './playbook.service';

/** @tag Exercises */
@Controller('api')
export class PlaybookController {
  constructor(
    private readonly playbooks: PlaybookService,
    private readonly limits: RateLimitService,
  ) {}

  /** @summary Get the learner's work in a course, by module */
  @Get('playbook')
  @Authorize('signed-in')
  read(
    @Query() { courseId }: InCourse,
    @CurrentUser() user: Account,
    @Context() context: RequestContext<Actor>,
  ) {
    return this.playbooks.get(courseId, user, context);
  }

  /** @summary Download the playbook as a Word file */
  @Get('playbook.docx')
  @Authorize('signed-in')
  async download(
    @Query() { courseId }: InCourse,
    @CurrentUser() user: Account,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    await this.limits.consume('playbooksByUser', user.id);
    const playbook = await this.playbooks.get(courseId, user, context);
    // The library is large, and most processes never need it.
    const { toWordFile } = await import('./word-file');
    const file = await toWordFile(playbook, user.timeZone);
    reply
      .type('application/vnd.openxmlformats-officedocument.wordprocessingml.document')
      .header('content-disposition', contentDisposition('playbook.docx'));
    return file;
  }
}
