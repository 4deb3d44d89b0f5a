// What integrators get. Their JSON Schemas and the AsyncAPI document are made from these types and
// comments. A published type may gain optional fields, and change in no other way: add a `.v2` instead.

/** @format uuid */
type Id = string;

/**
 * @integer
 * @minimum 0
 */
type Count = number;

/**
 * @integer
 * @minimum 0
 * @maximum 100
 */
type Percent = number;

export interface OfLearner {
  /** `GET /api/v1/learners/{id}` gives their name and address. No event does. */
  learnerId: Id;
}

interface OnDay extends OfLearner {
  /**
   * The learner's calendar day, in their own time zone.
   * @format date
   */
  day: string;
}

interface OfMainCourse {
  /** Always `main`. Events from before there were several courses lack it. */
  courseId?: string;
  /** As it was when the event entered the feed, if it was known by then. */
  courseTitle?: string;
}

interface OfCourse extends OfMainCourse {
  /** `main`, or another course's id. */
  courseId: string;
}

export interface InModule extends OnDay {
  moduleId: string;
  /** As it was when the event entered the feed. */
  moduleTitle: string;
}

interface Advance extends InModule {
  /** How much of the module the learner has now done. */
  percent: Percent;
}

interface OfCertificate extends OfLearner {
  /** Its public page is `/certificate/{id}`. */
  certificateId: Id;
}

interface GoalReward extends OnDay {
  name: string;
  xp: Count;
  gems: Count;
}

interface AccessChange extends OfLearner {
  /** `order` for a purchase or a seat, `grant` for access that was given. */
  source: string;
  /** The academy gave the grant by itself, because the learner studied the course while it was free. */
  free?: boolean;
  orderId: Id | null;
  /** What all of the learner's purchases, seats and grants of this course now come to. */
  hasAccess: boolean;
}

interface CompletedSection extends Advance {
  sectionId: string;
  sectionTitle: string;
}

interface CompletedExercise extends Advance {
  /** The section that holds the exercise. */
  sectionId: string;
}

interface GradedQuiz extends InModule {
  attemptId: Id;
  score: Percent;
  passed: boolean;
  /** The time ran out, so it was graded as it stood. */
  timedOut: boolean;
}

interface PassedQuiz extends Advance {
  score: Percent;
}

interface CompletedCourse extends OnDay, OfCertificate {
  moduleCount: Count;
}

interface CompletedAssessment extends OnDay {
  /** 1 for the baseline, 2 for the first retake, and so on. */
  number: Count;
  score: Percent;
  skills: { skill: string; right: Count; asked: Count }[];
}

/**
 * The `data` of each type. What happens in a course has two: `.v1` is only ever about the main course,
 * because its readers may know of no other, and `.v2` is about any.
 */
export interface PublicEventData {
  /** An account was made. It is the first event of every learner, and admins have one too. */
  'academy.accounts.learner-registered.v1': OfLearner;

  /** An account was deleted. It is the learner's last event: erase your own copy of their data. */
  'academy.accounts.learner-erased.v1': OfLearner;

  /** A section of the main course was completed. It happens once for each section. */
  'academy.progress.section-completed.v1': CompletedSection & OfMainCourse;

  /** A section of any course was completed. It happens once for each section. */
  'academy.progress.section-completed.v2': CompletedSection & OfCourse;

  /** A section's exercise in any course was finished, or passed by staff. It happens once for each. */
  'academy.progress.exercise-completed.v1': CompletedExercise & OfCourse;

  /** A module's video in the main course was watched for the first time. */
  'academy.progress.video-watched.v1': Advance & OfMainCourse;

  /** A module's video in any course was watched for the first time. */
  'academy.progress.video-watched.v2': Advance & OfCourse;

  /** An attempt at a quiz of the main course was graded, whatever came of it. */
  'academy.progress.quiz-graded.v1': GradedQuiz & OfMainCourse;

  /** An attempt at a quiz of any course was graded, whatever came of it. */
  'academy.progress.quiz-graded.v2': GradedQuiz & OfCourse;

  /** A module's quiz in the main course was passed for the first time. */
  'academy.progress.quiz-passed.v1': PassedQuiz & OfMainCourse;

  /** A module's quiz in any course was passed for the first time. */
  'academy.progress.quiz-passed.v2': PassedQuiz & OfCourse;

  /** A module of the main course was completed. It stays so, however it is edited later. */
  'academy.progress.module-completed.v1': Advance & OfMainCourse;

  /** A module of any course was completed. It stays so, however it is edited later. */
  'academy.progress.module-completed.v2': Advance & OfCourse;

  /** Every module of the main course was completed. It happens once. */
  'academy.progress.course-completed.v1': CompletedCourse & OfMainCourse;

  /** Every module of a course was completed. It happens once for each course. */
  'academy.progress.course-completed.v2': CompletedCourse & OfCourse;

  /** The main course's skill assessment was taken. */
  'academy.progress.assessment-completed.v1': CompletedAssessment & OfMainCourse;

  /** Any course's skill assessment was taken. */
  'academy.progress.assessment-completed.v2': CompletedAssessment & OfCourse;

  /** XP was earned. It belongs to the learner, and adds up over all their courses. */
  'academy.progress.xp-earned.v1': OnDay & {
    xp: Count;
    gems: Count;
    /** All that the learner has now earned. */
    totalXp: Count;
    /** Such as `section`, `quiz`, `study-day` or `quest`. More may be added. For work in any course but the main one, it is `other-course`. */
    reason: string;
    /** Null, like the title, if it was not for a module of the main course. */
    moduleId: string | null;
    moduleTitle: string | null;
    /** The course of the module, or the one that was completed. Older events lack it. */
    courseId?: string;
    courseTitle?: string;
  };

  /** A new level was reached. */
  'academy.progress.level-reached.v1': OnDay & { level: Count; title: string; gems: Count };

  /** The learner studied for the first time that day. */
  'academy.progress.streak-extended.v1': OnDay & {
    /** In days, counting this one. */
    streak: Count;
  };

  /** A weekly quest was completed. Its XP is also told by `xp-earned`. */
  'academy.progress.quest-completed.v1': GoalReward & {
    questId: string;
    /**
     * The Monday of its week. A quest can be completed again in another.
     * @format date
     */
    week: string;
  };

  /** A challenge was completed. Its XP is also told by `xp-earned`. */
  'academy.progress.challenge-completed.v1': GoalReward & { challengeId: string };

  /** A certificate was issued, for completing the main course. */
  'academy.progress.certificate-issued.v1': OnDay & OfCertificate & OfMainCourse;

  /** A certificate was issued, for completing any course. */
  'academy.progress.certificate-issued.v2': OnDay & OfCertificate & OfCourse;

  /** An admin revoked a certificate of the main course. */
  'academy.progress.certificate-revoked.v1': OfCertificate & OfMainCourse;

  /** An admin revoked a certificate of any course. */
  'academy.progress.certificate-revoked.v2': OfCertificate & OfCourse;

  /** An admin made a revoked certificate of the main course valid again. */
  'academy.progress.certificate-reinstated.v1': OfCertificate & OfMainCourse;

  /** An admin made a revoked certificate of any course valid again. */
  'academy.progress.certificate-reinstated.v2': OfCertificate & OfCourse;

  /** A purchase, a seat or a grant opened all of the main course. */
  'academy.payments.access-given.v1': AccessChange & OfMainCourse;

  /** A purchase, a seat or a grant opened all of a course. A bundle gives one for each of its courses. */
  'academy.payments.access-given.v2': AccessChange & OfCourse;

  /** A purchase, a seat or a grant of the main course ended. Another may remain: see `hasAccess`. */
  'academy.payments.access-ended.v1': AccessChange & OfMainCourse;

  /** A purchase, a seat or a grant of any course ended. Another may remain: see `hasAccess`. */
  'academy.payments.access-ended.v2': AccessChange & OfCourse;
}

export type PublicEventType = keyof PublicEventData;

/** What a CloudEvents 1.0 event in structured JSON has besides its type and data. */
export interface Envelope {
  specversion: '1.0';
  /** The same on every channel, and each time that the event is sent. */
  id: Id;
  /** @format uri-reference */
  source: string;
  /** The learner's id. */
  subject: Id;
  /**
   * When it happened.
   * @format date-time
   */
  time: string;
  datacontenttype: 'application/json';
  /** The learner's id, which is also the key on Kafka. */
  partitionkey: Id;
  /** Its place in the feed, padded with zeros, so that a later one sorts after it as text. */
  sequence: string;
}

export type PublicEventBody = {
  [Type in PublicEventType]: { type: Type; data: PublicEventData[Type] };
}[PublicEventType];

export type PublicEvent = Envelope & PublicEventBody;
