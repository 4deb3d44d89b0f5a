import {
  type AccessFacts,
  type Citation,
  decideAccess,
  type LearnerFacts,
  MAIN_COURSE_ID,
  type MentorQuestion,
  type ModuleProgress,
  type LockReason,
  type SavedAnswer,
} from '@academy/contracts';
import type { CourseIndex, GuardedLesson, Lesson } from '../course/course-index';
import type { ModuleSource } from '../course/module-source';
import { markPassages } from '../search/mark-passages';
import { withoutPlaceholders } from '../privacy/anonymise';
import type { Passage } from '../search/passages';
import type { Query } from '../search/query';
import type { Search } from '../search/retriever';
import type { LessonRef, Thread } from './local-answer';

/** One question, and the course as the learner who asks it may see it. */
export class QuestionContext {
  readonly question: string;
  readonly course: MentorQuestion['course'];
  readonly query: Query;
  readonly learner: LearnerFacts;
  readonly academy: MentorQuestion['academy'];
  /** In the course's order. */
  readonly modules: ModuleSource[];
  /** By the id of each module that the gateway knows to be published. */
  private readonly lockReasons: Map<string, LockReason | null>;
  private readonly rankings = new WeakMap<Search, GuardedLesson[]>();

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
    this.lockReasons = new Map(input.modules.map(({ id, lockReason }) => [id, lockReason]));
    this.modules = input.modules
      .map(({ id }) => this.findModule(id))
      .filter((module) => module !== undefined);
    this.query = courseIndex.retriever.parseQuery(withoutPlaceholders(input.question));
  }

  /** Only what both the gateway and the index know to be published. */
  findModule(id: string | undefined): ModuleSource | undefined {
    if (id === undefined || !this.lockReasons.has(id)) return undefined;
    return this.courseIndex.findModule(id)?.source;
  }

  listLessons(module: ModuleSource | undefined): Lesson[] {
    return (module && this.courseIndex.findModule(module.id)?.lessons) ?? [];
  }

  findLesson({ moduleId, sectionId }: { moduleId: string; sectionId?: string | null }) {
    return this.listLessons(this.findModule(moduleId)).find(({ id }) => id === sectionId);
  }

  /** Either copy may be the older one, so a lock in either holds. */
  isLocked({ id, preview }: ModuleSource): boolean {
    const isOpen = this.lockReasons.get(id) === null;
    return !isOpen || !decideAccess(this.access, this.course, { preview }).allowed;
  }

  /** Whether only the course's order keeps the learner out of it. */
  isWaiting({ id }: ModuleSource): boolean {
    return this.lockReasons.get(id) === 'earlier_module_required';
  }

  /** A saved answer follows its module's rule. One with no module needs the whole course. */
  mayRead({ moduleId }: SavedAnswer): boolean {
    if (moduleId === null)
      return decideAccess(this.access, this.course, { preview: false }).allowed;
    const module = this.findModule(moduleId);
    return module !== undefined && !this.isLocked(module);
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

  search(text: string): Promise<Search> {
    return this.courseIndex.retriever.search(text);
  }

  /** Best first. */
  rankLessons(search: Search): GuardedLesson[] {
    const ranked =
      this.rankings.get(search) ??
      this.courseIndex.rankApart(
        search,
        this.modules.filter((module) => !this.isLocked(module)),
        this.modules.filter((module) => this.isLocked(module)),
      );
    this.rankings.set(search, ranked);
    return ranked;
  }

  /** With the passages to mark, unless the lesson is locked. */
  cite({ module, id, title }: Lesson, passages: Passage[] = []): Citation {
    const locked = this.isLocked(module);
    const citation = {
      moduleId: module.id,
      sectionId: id,
      title,
      moduleTitle: module.title,
      locked,
    };
    const passage = locked ? undefined : markPassages(passages);
    return passage ? { ...citation, passage } : citation;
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
