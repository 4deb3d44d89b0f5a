import {
  type AccessFacts,
  type Citation,
  decideAccess,
  type LearnerFacts,
  MAIN_COURSE_ID,
  type MentorQuestion,
  type ModuleProgress,
} from '@academy/contracts';
import type { CourseIndex, Hit } from '../course/course-index';
import type { Lesson } from '../course/indexed-module';
import type { ModuleSource } from '../course/module-source';
import { withoutPlaceholders } from '../privacy/anonymise';
import type { Query } from '../search/query';
import type { LessonRef, Thread } from './local-answer';

/** One question, and the course as the learner who asks it may see it. */
export class QuestionContext {
  readonly question: string;
  readonly course: MentorQuestion['course'];
  readonly query: Query;
  readonly learner: LearnerFacts;
  readonly academy: MentorQuestion['academy'];

  constructor(
    readonly courseIndex: CourseIndex,
    private readonly input: MentorQuestion,
    private readonly access: AccessFacts,
    private readonly lastThread: Thread | null,
  ) {
    this.question = input.question;
    this.course = input.course;
    this.learner = input.learner;
    this.academy = input.academy;
    this.query = courseIndex.parseQuery(withoutPlaceholders(input.question));
  }

  /** In the course's order. */
  get modules(): ModuleSource[] {
    return this.input.modules
      .map(({ id }) => this.findModule(id))
      .filter((module) => module !== undefined);
  }

  /** Only what both the gateway and the index know to be published. */
  findModule(id: string | undefined): ModuleSource | undefined {
    const isListed = this.input.modules.some((each) => each.id === id);
    return isListed ? this.courseIndex.modules.find((each) => each.id === id) : undefined;
  }

  listLessons(module: ModuleSource | undefined): Lesson[] {
    return this.courseIndex.lessons.filter((lesson) => lesson.module === module);
  }

  findLesson({ moduleId, sectionId }: { moduleId: string; sectionId?: string | null }) {
    return this.listLessons(this.findModule(moduleId)).find(({ id }) => id === sectionId);
  }

  /** Either copy may be the older one, so a lock in either holds. */
  isLocked({ id, preview }: ModuleSource): boolean {
    const isOpen = this.input.modules.some((each) => each.id === id && !each.lockReason);
    return !isOpen || !decideAccess(this.access, this.course, { preview }).allowed;
  }

  /** Whether only the course's order keeps the learner out of it. */
  isWaiting({ id }: ModuleSource): boolean {
    const listed = this.input.modules.find((each) => each.id === id);
    return listed?.lockReason === 'earlier_module_required';
  }

  /** Completes "which …", about a module that is locked. */
  describeLock(module: ModuleSource): string {
    return this.isWaiting(module)
      ? 'opens when you have completed the modules before it'
      : `is part of the ${this.link('full course', '/pricing')}`;
  }

  /** A Markdown link to one of the course's screens. */
  link(label: string, path: string): string {
    const { id } = this.course;
    return `[${label}](${id === MAIN_COURSE_ID ? path : `${path}?course=${id}`})`;
  }

  search(query: Query): Hit[] {
    return this.courseIndex.search(query).filter(({ lesson }) => this.findModule(lesson.module.id));
  }

  cite({ module, id, title }: Lesson): Citation {
    const locked = this.isLocked(module);
    return { moduleId: module.id, sectionId: id, title, moduleTitle: module.title, locked };
  }

  findProgress({ id }: ModuleSource): ModuleProgress | undefined {
    return this.learner.progress.find(({ moduleId }) => moduleId === id);
  }

  listUnread(module: ModuleSource): Lesson[] {
    const done = this.findProgress(module)?.sectionIds ?? [];
    return this.listLessons(module).filter(({ id }) => !done.includes(id));
  }

  get moduleOnPage(): ModuleSource | undefined {
    return this.findModule(this.input.place?.moduleId);
  }

  /** The module on the page, or else the one that the learner last worked on. */
  get currentModule(): ModuleSource | undefined {
    const latest = this.learner.progress.toSorted((a, b) => b.updatedAt.localeCompare(a.updatedAt));
    return (
      this.moduleOnPage ?? latest.map(({ moduleId }) => this.findModule(moduleId)).find(Boolean)
    );
  }

  /** The section on the page, or else the one at which the current module would open. */
  get currentLesson(): Lesson | undefined {
    const { place } = this.input;
    const module = this.currentModule;
    if (!module) return undefined;
    return (
      (place && this.findLesson(place)) ??
      this.listUnread(module)[0] ??
      this.listLessons(module).at(-1)
    );
  }

  /** What "that" means: the last answer, unless the learner has since opened another section. */
  get thread(): Thread | null {
    const { lastThread, page, currentLesson } = this;
    const first = lastThread?.lessons[0];
    const isStillOn =
      page === null || page === lastThread?.page || (first && page === pageKey(first));
    if (first && isStillOn && this.findLesson(first)) return lastThread;
    return currentLesson ? this.createThread(currentLesson.title, [currentLesson]) : null;
  }

  createThread(subject: string, lessons: Lesson[], quoted: string[] = []): Thread {
    const refs = lessons.map(({ module, id }) => ({ moduleId: module.id, sectionId: id }));
    return { subject, lessons: refs, quoted, page: this.page };
  }

  private get page(): string | null {
    const lesson = this.moduleOnPage && this.currentLesson;
    return lesson ? pageKey({ moduleId: lesson.module.id, sectionId: lesson.id }) : null;
  }
}

const pageKey = ({ moduleId, sectionId }: LessonRef) => `${moduleId}/${sectionId}`;
