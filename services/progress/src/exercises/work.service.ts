import {
  type Actor,
  conflict,
  type Exercise,
  type ExerciseWork,
  type InputOf,
  invalid,
  notFound,
  refuseStale,
  type RequestContext,
  type SectionRef,
  unauthorized,
  type WorkChange,
  type WorkInCourse,
} from '@academy/contracts';
import { Clock, Database, learnerDay, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import { LearningService } from '../learning/learning.service';
import type { Outline } from '../outlines/outline';
import { OutlineService } from '../outlines/outline.service';
import { TombstoneRepository } from '../tombstones/tombstone.repository';
import { mergeAnswers, requireComplete } from './check-answers';
import { SubmissionRepository } from './submission.repository';
import { SubmissionService } from './submission.service';
import { WorkFileService } from './work-file.service';
import { toWorkForm } from './work-form';
import { type StoredWork, WorkRepository } from './work.repository';
import { toExerciseWork } from './work.view';

const findExercise = (module: Outline | undefined, sectionId: string) =>
  module?.exercises.find((each) => each.sectionId === sectionId)?.exercise;

function getExercise(module: Outline, sectionId: string): Exercise {
  const exercise = findExercise(module, sectionId);
  if (!exercise) throw notFound('Exercise');
  return exercise;
}

/** Each learner's own work on the exercises. Nobody else reads it. */
@Injectable()
export class WorkService {
  constructor(
    private readonly db: Database,
    private readonly repository: WorkRepository,
    private readonly submissionRepository: SubmissionRepository,
    private readonly submissions: SubmissionService,
    private readonly files: WorkFileService,
    private readonly outlines: OutlineService,
    private readonly learning: LearningService,
    private readonly tombstones: TombstoneRepository,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  async getExercise(ref: SectionRef): Promise<Exercise> {
    return getExercise(await this.outlines.getVersion(ref), ref.sectionId);
  }

  async get(ref: SectionRef, learnerId: string): Promise<ExerciseWork> {
    const module = await this.outlines.getVersion(ref);
    return this.toView(await this.load(learnerId, module, ref.sectionId));
  }

  /** Work stays the learner's when its module closes to them. It then keeps the labels that it had. */
  async list(actor: Actor): Promise<WorkInCourse[]> {
    const all = await this.repository.listByLearner(actor.id);
    const submissions = await this.submissionRepository.listByLearner(actor.id);
    const modules = await this.outlines.listOpenTo(
      actor,
      all.map(({ moduleId }) => moduleId),
    );

    return all.map((work) => {
      const module = modules.find(({ moduleId }) => moduleId === work.moduleId);
      const exercise = findExercise(module, work.sectionId);
      const form = exercise ? toWorkForm(exercise, work.form, work.answers) : work.form;
      const submission = submissions.find(({ id }) => id === work.id);
      return { ...toExerciseWork({ ...work, form }, submission), courseId: work.courseId };
    });
  }

  async save(
    { change, sectionId, ...ref }: InputOf<'progress.save-work'>,
    context: RequestContext<Actor>,
  ): Promise<ExerciseWork> {
    const learnerId = context.actor.id;
    const module = await this.outlines.getForWork(ref, learnerId);
    const exercise = getExercise(module, sectionId);

    return this.db.transaction(async () => {
      const before = await this.lock(learnerId, module, sectionId);
      refuseStale('work', change.version, before.version);
      const answers = mergeAnswers(before.answers, change.answers ?? {}, before.form.fields);
      const { checked = before.checked } = change;
      const work = await this.write(before, {
        answers,
        checked: exercise.rubric.map(({ id }) => id).filter((id) => checked.includes(id)),
      });
      return this.toView(change.submit ? await this.submit(work, module, change, context) : work);
    });
  }

  async attach(
    { attachment, ...ref }: InputOf<'progress.attach-file'>,
    learnerId: string,
  ): Promise<ExerciseWork> {
    const module = await this.outlines.getVersion(ref);

    return this.db.transaction(async () => {
      const before = await this.lock(learnerId, module, ref.sectionId);
      if (attachment) await this.files.requireWhole(learnerId, attachment);
      const work = await this.write(before, { attachment });
      if (before.attachment) await this.files.deleteIfUnused(learnerId, before.attachment.id);
      return this.toView(work);
    });
  }

  /** The work, which nothing else changes until the open transaction ends. */
  async lock(learnerId: string, module: Outline, sectionId: string): Promise<StoredWork> {
    await this.db.lock(learnerId);
    if (await this.tombstones.isErased(learnerId)) throw unauthorized();
    return this.load(learnerId, module, sectionId);
  }

  async write(before: StoredWork, changes: Partial<StoredWork>): Promise<StoredWork> {
    const after = { ...before, ...changes };
    if (isDeepStrictEqual(after, before)) return before;

    const content = ({ answers, attachment }: StoredWork) => [answers, attachment];
    const isEdited = !isDeepStrictEqual(content(after), content(before));
    const work = isEdited
      ? { ...after, version: before.version + 1, updatedAt: this.clock.now() }
      : after;
    await this.repository.save(work);
    this.live.notify(work.learnerId, { type: 'work' });
    return work;
  }

  private async submit(
    work: StoredWork,
    module: Outline,
    { review }: WorkChange,
    context: RequestContext<Actor>,
  ): Promise<StoredWork> {
    const { learnerId, sectionId } = work;
    const exercise = getExercise(module, sectionId);
    if (review && review !== exercise.review) {
      throw conflict(
        'review_changed',
        'This exercise is now marked in another way. Open it again.',
      );
    }
    const asked = work.form.fields.filter(({ id }) =>
      exercise.fields.some((each) => each.id === id),
    );
    requireComplete(work.answers, asked);
    if (Object.keys(work.answers).length === 0 && !work.attachment) {
      throw invalid({ answers: 'Answer something or attach a file first' });
    }

    if (exercise.review === 'staff') {
      await this.submissions.handIn(work, exercise, context);
      this.live.notify(learnerId, { type: 'work' });
      return this.write(work, { isCompleted: false });
    }
    const day = learnerDay(this.clock.now(), context.actor);
    await this.learning.recordWork({ learnerId, module, day, exerciseId: sectionId }, context);
    return this.write(work, { isCompleted: true });
  }

  /** Work that has not been begun is blank, at version 0. */
  private async load(learnerId: string, module: Outline, sectionId: string): Promise<StoredWork> {
    const { moduleId, courseId } = module;
    const exercise = getExercise(module, sectionId);
    const key = { learnerId, moduleId, sectionId };
    const stored = await this.repository.find(key);
    const form = toWorkForm(exercise, stored?.form, stored?.answers ?? {});
    if (stored) return { ...stored, courseId, form };

    return {
      ...key,
      id: randomUUID(),
      courseId,
      form,
      answers: {},
      attachment: null,
      checked: [],
      version: 0,
      isCompleted: false,
      metricId: null,
      updatedAt: this.clock.now(),
    };
  }

  private async toView(work: StoredWork): Promise<ExerciseWork> {
    return toExerciseWork(work, await this.submissionRepository.findById(work.id));
  }
}
