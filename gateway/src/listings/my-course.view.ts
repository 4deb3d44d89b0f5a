import {
  type Actor,
  decideAccess,
  hasFullAccess,
  type LearnerWork,
  type ModuleOutline,
  type MyCourse,
} from '@academy/contracts';
import type { CourseWithModules } from '../catalogue/catalogue.service';
import { findWaitingModules } from '../course/module-order';
import { toProgressRecords } from '../progress/progress.view';
import { toCourseCard } from './course-card.view';

export function toMyCourse(course: CourseWithModules, work: LearnerWork, actor: Actor): MyCourse {
  const records = toProgressRecords(work.modules, course.modules).sort((a, b) =>
    b.updatedAt.localeCompare(a.updatedAt),
  );
  const completedIds = new Set(
    records.filter((each) => each.completed).map((each) => each.moduleId),
  );
  const percents = records.reduce((sum, record) => sum + record.progressPercentage, 0);

  const waiting = course.sequential
    ? findWaitingModules([...course.modules.keys()], work.modules)
    : undefined;
  const isOpen = ({ id, preview }: ModuleOutline) =>
    decideAccess(actor, course, { preview, waitsForEarlier: waiting?.has(id) }).allowed;
  const isToDo = (module?: ModuleOutline) =>
    module && !completedIds.has(module.id) && isOpen(module);
  const latestFirst = records.map(({ moduleId }) => course.modules.get(moduleId));
  const next = [...latestFirst, ...course.modules.values()].find(isToDo);

  return {
    ...toCourseCard(course),
    status: course.status,
    hasAccess: hasFullAccess(actor, course),
    completedCount: completedIds.size,
    percent: Math.floor(percents / Math.max(1, course.modules.size)),
    lastStudiedAt: records[0]?.updatedAt ?? null,
    nextModule: next ? { id: next.id, title: next.title } : null,
    certificateId: work.certificateIds[course.id] ?? null,
  };
}
