import type { StudyPlan } from '../accounts/study-plan.contract';
import type { Call } from '../call';
import type { CourseRef } from '../catalogue/course-id';
import type { Contact } from '../catalogue/site-texts';
import type { Billing } from '../payments/billing.contract';
import type { Product } from '../payments/product.contract';
import type { Certificate, CertificateWait } from '../progress/certificate.contract';
import type { UserLevel } from '../progress/reward.contract';
import type { Stats } from '../progress/stats.contract';
import type { Actor } from '../request-context';

/** What a question can be about, when it is about the academy and not the course's subject. */
export type AcademyTopic =
  | 'refund'
  | 'receipt'
  | 'payment'
  | 'renewal'
  | 'price'
  | 'access'
  | 'team'
  | 'certificate'
  | 'streak'
  | 'level'
  | 'password'
  | 'email'
  | 'name'
  | 'reminders'
  | 'deletion'
  | 'data'
  | 'offline'
  | 'notes'
  | 'playbook'
  | 'contact';

/** What the services that own them say of the learner and the course. */
export interface AcademyRecords {
  billing: Pick<Billing, 'orders' | 'entitlements'>;
  /** Those on sale that have the course, its own first. */
  products: Product[];
  /** Those that the learner manages. */
  teams: { seats: number; taken: number; invited: number }[];
  certificate: CertificateWait & { issued: Certificate | null };
  stats: Stats;
  level: UserLevel;
  studyPlan: StudyPlan;
  contact: Contact;
}

export type AcademyRecordName = keyof AcademyRecords;

/** None of this may reach a language model or a gap. */
export interface AcademyFacts {
  topic: AcademyTopic;
  account: Pick<Actor, 'role' | 'courseIds' | 'taughtCourseIds' | 'accessMode' | 'timeZone'> & {
    hasPassword: boolean;
  };
  /** Those that the topic needs, without any whose service is down. */
  records: Partial<AcademyRecords>;
}

declare module '../call' {
  interface Calls {
    /** Null for a question that is not about the academy, for which no record is fetched. */
    'mentor.academy-topic': Call<
      CourseRef & { question: string },
      { topic: AcademyTopic; needs: AcademyRecordName[] } | null
    >;
  }
}
