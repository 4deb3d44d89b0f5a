import {
  decideAccess,
  type AccessFacts,
  type Citation,
  type Consultation,
  type ModuleProgress,
  type Student,
} from '@academy/contracts';
import { withoutMarks } from '../privacy/anonymise';
import type { Lesson } from '../course/indexed-module';
import type { Hit, Library } from '../course/course-index';
import type { ModuleSource } from '../course/module-source';
import type { Query } from '../search/query';
import type { LessonRef, Thread } from './local-answer';

/** One question, and the course as the learner who asks it may see it. */
export class Visit {
  readonly question: string;
  readonly query: Query;
  readonly student: Student;

  constructor(
    readonly library: Library,
    private readonly consultation: Consultation,
    private readonly access: AccessFacts,
    private readonly lastThread: Thread | null,
  ) {
    this.question = consultation.question;
    this.student = consultation.student;
    this.query = library.read(withoutMarks(consultation.question));
  }

  /** In the course's order. */
  get modules(): ModuleSource[] {
    return this.consultation.modules.flatMap(({ id }) => this.module(id) ?? []);
  }

  /** Only what both the gateway and the library know to be published. */
  module(id: string | undefined): ModuleSource | undefined {
    const isListed = this.consultation.modules.some((each) => each.id === id);
    return isListed ? this.library.modules.find((each) => each.id === id) : undefined;
  }

  lessonsOf(module: ModuleSource | undefined): Lesson[] {
    return this.library.lessons.filter((lesson) => lesson.module === module);
  }

  lesson({ moduleId, sectionId }: { moduleId: string; sectionId?: string | null }) {
    return this.lessonsOf(this.module(moduleId)).find(({ id }) => id === sectionId);
  }

  /** Either copy may be the older one, so a lock in either holds. */
  isLocked({ id, preview }: ModuleSource): boolean {
    const isOpen = this.consultation.modules.some((each) => each.id === id && !each.locked);
    return !isOpen || !decideAccess(this.access, { preview }).allowed;
  }

  search(query: Query): Hit[] {
    return this.library.search(query).filter(({ lesson }) => this.module(lesson.module.id));
  }

  cite({ module, id, title }: Lesson): Citation {
    const locked = this.isLocked(module);
    return { moduleId: module.id, sectionId: id, title, moduleTitle: module.title, locked };
  }

  work({ id }: ModuleSource): ModuleProgress | undefined {
    return this.student.progress.find(({ moduleId }) => moduleId === id);
  }

  unread(module: ModuleSource): Lesson[] {
    const done = this.work(module)?.sectionIds ?? [];
    return this.lessonsOf(module).filter(({ id }) => !done.includes(id));
  }

  get moduleOnPage(): ModuleSource | undefined {
    return this.module(this.consultation.place?.moduleId);
  }

  /** The module on the page, or else the one that the learner last worked on. */
  get currentModule(): ModuleSource | undefined {
    const latest = this.student.progress.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt));
    return this.moduleOnPage ?? latest.flatMap(({ moduleId }) => this.module(moduleId) ?? [])[0];
  }

  /** The section on the page, or else the one at which the current module would open. */
  get currentLesson(): Lesson | undefined {
    const { place } = this.consultation;
    const module = this.currentModule;
    if (!module) return undefined;
    return (place && this.lesson(place)) ?? this.unread(module)[0] ?? this.lessonsOf(module).at(-1);
  }

  /** What "that" means: the last answer, unless the learner has since opened another section. */
  get thread(): Thread | null {
    const { lastThread, page, currentLesson } = this;
    const first = lastThread?.lessons[0];
    const isStillOn =
      page === null || page === lastThread?.page || (first && page === pageOf(first));
    if (first && isStillOn && this.lesson(first)) return lastThread;
    return currentLesson ? this.threadOn(currentLesson.title, [currentLesson]) : null;
  }

  threadOn(subject: string, lessons: Lesson[], quoted: string[] = []): Thread {
    const refs = lessons.map(({ module, id }) => ({ moduleId: module.id, sectionId: id }));
    return { subject, lessons: refs, quoted, page: this.page };
  }

  private get page(): string | null {
    const lesson = this.moduleOnPage && this.currentLesson;
    return lesson ? pageOf({ moduleId: lesson.module.id, sectionId: lesson.id }) : null;
  }
}

const pageOf = ({ moduleId, sectionId }: LessonRef) => `${moduleId}/${sectionId}`;
