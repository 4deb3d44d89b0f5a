import {
  type AcademyReport,
  type Actor,
  ALL_COURSES,
  MAIN_COURSE_ID,
  type MissedQuestion,
  type Module,
  type ReportQuery,
  type RequestContext,
  type UsagePeriod,
} from '@academy/contracts';
import { ServiceClient } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CatalogueService, type Outlines } from '../catalogue/catalogue.service';
import { hasPermission, requirePermissionIn } from '../routing';

const QUESTIONS_SHOWN = 10;

@Injectable()
export class ReportsService {
  constructor(
    private readonly services: ServiceClient,
    private readonly catalogue: CatalogueService,
  ) {}

  async getReport(query: ReportQuery, context: RequestContext<Actor>): Promise<AcademyReport> {
    const { actor } = context;
    const { days, courseId = MAIN_COURSE_ID, productId } = query;
    const published = await this.getPublishedModules(courseId, context);
    const withDrafts =
      courseId === ALL_COURSES
        ? null
        : await this.services.call('catalogue.list-modules', context, { courseId });
    const sales = { courseId: productId ? (query.courseId ?? ALL_COURSES) : courseId, productId };

    const report = await this.services.call('admin.report', context, {
      days,
      courseId,
      moduleIds: withDrafts?.map(({ id }) => id) ?? null,
      previewModuleIds: [...published.values()]
        .filter(({ preview }) => preview)
        .map(({ id }) => id),
      sales: hasPermission(actor, 'revenue:read') ? sales : null,
    });
    if (hasPermission(actor, 'users:statistics')) return report;
    return { ...report, funnel: { ...report.funnel, signedUp: null } };
  }

  /** Joins the counts in `admin` with the questions' texts, and skips those that are gone. */
  async listMissedQuestions(
    { days, courseId = MAIN_COURSE_ID }: UsagePeriod,
    context: RequestContext<Actor>,
  ) {
    const moduleIds = [...(await this.getPublishedModules(courseId, context)).keys()];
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

  /** No instructor teaches `ALL_COURSES`, so the check keeps them from that too. */
  private async getPublishedModules(
    courseId: string,
    context: RequestContext<Actor>,
  ): Promise<Outlines> {
    requirePermissionIn(courseId, context.actor, 'reports:read');
    if (courseId === ALL_COURSES) return (await this.catalogue.get(context)).modules;
    return (await this.catalogue.getCourse(courseId, context)).modules;
  }
}
