import {
  type Actor,
  type MissedQuestion,
  type Module,
  type RequestContext,
  UsagePeriod,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Controller, Get, Query } from '@nestjs/common';
import { Course } from '../course/course.service';
import { Context } from '../routing/context.decorator';

const QUESTIONS_SHOWN = 10;

@Controller('api/admin/analytics')
export class AdminAnalyticsController {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: Course,
  ) {}

  @Get()
  async report(@Query() { days }: UsagePeriod, @Context() context: RequestContext<Actor>) {
    const modules = [...(await this.course.modules(context)).values()];
    const previewModuleIds = modules.filter(({ preview }) => preview).map(({ id }) => id);
    return this.services.call('admin.report', context, { days, previewModuleIds });
  }

  /** Only questions that the published course still has, as those are the ones to mend. */
  @Get('missed-questions')
  async missed(@Query() { days }: UsagePeriod, @Context() context: RequestContext<Actor>) {
    const moduleIds = [...(await this.course.modules(context)).keys()];
    const counts = await this.services.call('admin.missed-questions', context, { days, moduleIds });

    const modules = new Map<string, Module>();
    const missed: MissedQuestion[] = [];
    for (const count of counts) {
      const { moduleId, questionId } = count;
      const module =
        modules.get(moduleId) ??
        (await this.services.call('catalogue.read-module', context, { moduleId }));
      modules.set(moduleId, module);

      const question = module.quiz?.questions.find(({ id }) => id === questionId)?.question;
      if (question) missed.push({ ...count, question, moduleTitle: module.title });
      if (missed.length === QUESTIONS_SHOWN) break;
    }
    return missed;
  }
}
