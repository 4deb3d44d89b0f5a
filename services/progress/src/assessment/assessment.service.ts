import {
  hasAssessment,
  notFound,
  type Actor,
  type Assessment,
  type AssessmentResult,
  type Course,
  type CourseVersionRef,
  type InputOf,
  type RequestContext,
} from '@academy/contracts';
import { EventStore } from '@academy/event-sourcing';
import { Clock, Database, learnerDay, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CourseService } from '../outlines/course.service';
import { assessmentStream } from './assessment.decider';
import { AssessmentRepository } from './assessment.repository';
import { toAskedQuestions, toAssessmentResults } from './assessment.view';

@Injectable()
export class AssessmentService {
  constructor(
    private readonly db: Database,
    private readonly store: EventStore,
    private readonly repository: AssessmentRepository,
    private readonly courses: CourseService,
    private readonly clock: Clock,
    private readonly live: LiveUpdatesService,
  ) {}

  async get(learnerId: string, ref: CourseVersionRef): Promise<Assessment> {
    const course = await this.getAssessedCourse(ref);
    const [latest = null] = await this.listResultsIn(course, learnerId);
    return { questions: toAskedQuestions(course), latest };
  }

  async submit(
    { answers, ...ref }: InputOf<'progress.assess'>,
    context: RequestContext<Actor>,
  ): Promise<AssessmentResult> {
    const course = await this.getAssessedCourse(ref);
    const learnerId = context.actor.id;
    const day = learnerDay(this.clock.now(), context.actor);

    return this.db.transaction(async () => {
      const stream = assessmentStream(learnerId, course.id);
      await this.store.execute(stream, { learnerId, course, day, answers }, context);
      this.live.notify(learnerId, { type: 'assessment' });
      const [result] = await this.listResultsIn(course, learnerId);
      if (!result) throw notFound('Result');
      return result;
    });
  }

  /** Newest first. They stay the learner's when the course's assessment is switched off. */
  async listResults(learnerId: string, ref: CourseVersionRef): Promise<AssessmentResult[]> {
    const assessments = await this.repository.listByLearner(learnerId, ref.courseId);
    if (assessments.length === 0) return [];
    return toAssessmentResults(assessments, await this.courses.getVersion(ref));
  }

  private async listResultsIn(course: Course, learnerId: string): Promise<AssessmentResult[]> {
    return toAssessmentResults(await this.repository.listByLearner(learnerId, course.id), course);
  }

  /** No older than the gateway's, so that nobody is graded by a key that has been corrected. */
  private async getAssessedCourse(ref: CourseVersionRef): Promise<Course> {
    const course = await this.courses.getVersion(ref);
    if (!hasAssessment(course)) throw notFound('Assessment');
    return course;
  }
}
