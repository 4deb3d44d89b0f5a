import type { Paging } from '../accounts/inputs';
import type { Call, OpenCall } from '../call';
import type { ModuleRef } from '../catalogue/calls';
import type { Analytics, Period } from './analytics';
import type { Assessment, AssessmentAnswers, AssessmentResult, SkillScore } from './assessment';
import type { CertificateWait, SigningKey, StoredCertificate } from './certificates';
import type { ProgressReport, QuizAnswer, StudyTimeReport } from './inputs';
import type {
  ImpactMetric,
  MetricChange,
  MetricInput,
  MetricVerification,
  RoiChange,
  RoiInput,
  RoiRecord,
} from './outcomes';
import type { ReviewAnswer, ReviewRound, ReviewVerdict } from './review';
import type {
  ChallengeMode,
  ChallengeRef,
  LeaderboardQuery,
  XpEntry,
  QuestRef,
  UserLevel,
  Visibility,
  WeeklyQuest,
} from './rewards';
import type { GradedAttempt, Learning, QuizAttempt, Stats } from './views';

export interface ModuleProgress extends Learning {
  moduleId: string;
  secondsStudied: number;
  updatedAt: string;
}

interface AttemptRef {
  attemptId: string;
}

interface Ref {
  id: string;
}

/** What the learner's own work says about where they should go next. */
export interface PathSignals {
  progress: ModuleProgress[];
  /** Of the latest assessment. */
  skills: SkillScore[];
  /** By module: in the last try at its quiz or, once that is passed, in review. */
  missed: Record<string, number>;
}

/** What a mentor would want to know of the learner's work. */
export interface Situation extends PathSignals {
  streak: number;
  hasOpenAttempt: boolean;
  /** As the learner may see it: in the module that was asked about, or else their latest of all. */
  lastAttempt: GradedAttempt | null;
}

export interface LeaderboardRanks {
  top: { learnerId: string; rank: number; xp: number }[];
  me: { rank: number | null; xp: number; visible: boolean };
}

export interface ProgressCalls {
  'progress.list': Call<null, ModuleProgress[]>;
  'progress.list-for': OpenCall<{ learnerIds: string[] }, Record<string, ModuleProgress[]>>;
  'progress.report': Call<ProgressReport & ModuleRef, ModuleProgress>;
  'progress.report-time': Call<
    StudyTimeReport & { notBefore?: string },
    { secondsCounted: number }
  >;
  'progress.stats': Call<null, Stats>;

  'progress.start-attempt': Call<ModuleRef, QuizAttempt>;
  'progress.latest-attempt': Call<{ moduleId: string }, QuizAttempt | null>;
  'progress.read-attempt': Call<AttemptRef, QuizAttempt>;
  'progress.answer-question': Call<AttemptRef & QuizAnswer & { questionId: string }, QuizAttempt>;
  'progress.submit-attempt': Call<AttemptRef, QuizAttempt>;

  'progress.level': Call<null, UserLevel>;
  'progress.xp-history': Call<Paging, { rows: XpEntry[]; total: number }>;
  'progress.buy-freeze': Call<null, UserLevel>;
  'progress.quests': Call<null, WeeklyQuest[]>;
  'progress.join-quest': Call<QuestRef, WeeklyQuest>;
  'progress.challenges': Call<null, ChallengeMode[]>;
  'progress.start-challenge': Call<ChallengeRef, ChallengeMode>;
  'progress.leaderboard': Call<LeaderboardQuery, LeaderboardRanks>;
  'progress.set-visibility': Call<Visibility, null>;

  'progress.assessment': Call<null, Assessment>;
  'progress.assess': Call<AssessmentAnswers, AssessmentResult>;
  'progress.path-signals': Call<null, PathSignals>;
  'progress.situation': Call<{ moduleId?: string }, Situation>;
  'progress.review': Call<null, ReviewRound>;
  'progress.answer-review': Call<ReviewAnswer, ReviewVerdict>;

  'progress.analytics': Call<Period, Analytics>;
  'progress.add-metric': Call<MetricInput, ImpactMetric>;
  'progress.change-metric': Call<MetricChange & Ref, ImpactMetric>;
  'progress.delete-metric': Call<Ref, null>;
  'progress.metrics-of': Call<{ learnerId: string }, ImpactMetric[]>;
  'progress.verify-metric': Call<MetricVerification & Ref, ImpactMetric>;
  'progress.add-roi': Call<RoiInput, RoiRecord>;
  'progress.change-roi': Call<RoiChange & Ref, RoiRecord>;
  'progress.delete-roi': Call<Ref, null>;

  /** Issues it first, if it is due. */
  'progress.own-certificate': Call<null, StoredCertificate | null>;
  'progress.certificate-wait': Call<null, CertificateWait>;
  'progress.hidden-modules': Call<null, { moduleIds: string[] }>;
  'progress.certificate-of': OpenCall<{ learnerId: string }, StoredCertificate | null>;
  'progress.read-certificate': OpenCall<Ref, StoredCertificate>;
  /** Also answers for a revoked certificate whose holder has been erased. */
  'progress.certificate-status': OpenCall<Ref, { revoked: boolean }>;
  'progress.revoke-certificate': Call<Ref & { revoked: boolean }, null>;
  /** The caller's certificate as a signed Open Badge. */
  'progress.credential': Call<
    { name: string; email: string; courseName: string; issuerName: string },
    string
  >;
  'progress.signing-key': OpenCall<Ref, SigningKey>;
}
