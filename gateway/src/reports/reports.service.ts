import type { Actor, MissedQuestion, Module, RequestContext } from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CourseService } from '../course/course.service';

const QUESTIONS_SHOWN = 10;

@Injectable()
export class ReportsService {
  constructor(
    private readonly services: ServiceClient,
    private readonly course: CourseService,
  ) {}

  /** Joins the counts in `admin` with the questions' texts, and skips those that are gone. */
  async listMissedQuestions(days: number, context: RequestContext<Actor>) {
    const moduleIds = [...(await this.course.getPendingOutlines(context)).keys()];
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
