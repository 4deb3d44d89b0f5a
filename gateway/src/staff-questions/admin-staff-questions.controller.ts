import {
  type Account,
  type Actor,
  InboxFilter,
  type InboxQuestion,
  type ReceivedQuestion,
  ReplyInput,
  type RequestContext,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Body, Controller, Get, HttpCode, Param, Post, Query, Res } from '@nestjs/common';
import type { FastifyReply } from 'fastify';
import { CatalogueService } from '../catalogue/catalogue.service';
import { ParseUuidPipe } from '../http/param.pipe';
import { Audited, Authorize, Context, filterCourses, listPermittedCourses } from '../routing';

/** Never the e-mail address, which a learner was not told would be shared. */
const toName = ({ firstName, lastName }: Account) =>
  [firstName, lastName].filter(Boolean).join(' ') || null;

/** @tag Admin: questions */
@Controller('api/admin/mentor/staff-questions')
export class AdminStaffQuestionsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
  ) {}

  /** @summary List learners' questions to staff */
  @Get()
  @Authorize('mentor:read', 'per-course')
  async list(
    @Query() { courseId, ...filter }: InboxFilter,
    @Context() context: RequestContext<Actor>,
    @Res({ passthrough: true }) reply: FastifyReply,
  ) {
    const permitted = filterCourses(courseId, context.actor, 'mentor:read');
    const { items, total } = await this.services.call('mentor.list-inbox', context, {
      ...filter,
      permitted,
    });
    reply.header('x-total-count', total);
    return items.map(await this.loadNames(items, context));
  }

  /** @summary Read a learner's question */
  @Get(':id')
  @Authorize('mentor:read', 'per-course')
  async read(@Param('id', ParseUuidPipe) id: string, @Context() context: RequestContext<Actor>) {
    const permitted = listPermittedCourses(context.actor, 'mentor:read');
    const found = await this.services.call('mentor.read-inbox-question', context, {
      id,
      permitted,
    });
    const addNames = await this.loadNames([found], context);
    return { ...addNames(found), draft: found.draft };
  }

  /** @summary Answer a learner's question */
  @Post(':id/replies')
  @Authorize('mentor:write', 'per-course')
  @Audited()
  @HttpCode(204)
  async reply(
    @Param('id', ParseUuidPipe) id: string,
    @Body() { text }: ReplyInput,
    @Context() context: RequestContext<Actor>,
  ) {
    const permitted = listPermittedCourses(context.actor, 'mentor:write');
    await this.services.call('mentor.reply', context, { id, text, permitted });
  }

  /** Gives a function that puts names in place of the ids in any of these. */
  private async loadNames(all: ReceivedQuestion[], context: RequestContext<Actor>) {
    const people = all.flatMap(({ learnerId, replies }) => [
      learnerId,
      ...replies.map(({ authorId }) => authorId),
    ]);
    const userIds = [...new Set(people)];
    const accounts = await this.services.call('accounts.read', context, { userIds });
    const names = new Map(accounts.map((account) => [account.id, toName(account)]));
    const { courses } = await this.catalogue.get(context);

    return (received: ReceivedQuestion): InboxQuestion => {
      const { id, learnerId, courseId, question, place, askedAt, replies } = received;
      const module = place && courses.get(courseId)?.modules.get(place.moduleId);
      const section = module?.content.sections.find((each) => each.id === place?.sectionId);
      return {
        id,
        courseId,
        learnerName: names.get(learnerId) ?? null,
        question,
        moduleTitle: module?.title ?? null,
        sectionTitle: section?.title ?? null,
        askedAt,
        replies: replies.map(({ authorId, text, at }) => ({
          authorName: names.get(authorId) ?? null,
          text,
          at,
        })),
      };
    };
  }
}
