import type { Call } from '../call';
import type { CourseOutline } from '../catalogue/course.contract';

/** An item of `GET /api/admin/launch-checklist`. */
export interface LaunchCheck {
  id: string;
  title: string;
  /** It is `unknown` while the service that knows is down. */
  status: 'done' | 'todo' | 'optional' | 'unknown';
  /** How things stand. */
  detail: string;
  /** How to mend it. */
  fix?: string;
  /** The page of the back office on which that is done. */
  page?: string;
}

/** What the service that knows has found out about one check. */
export type LaunchFinding = Omit<LaunchCheck, 'id' | 'title'>;

export const doneFinding = (detail: string): LaunchFinding => ({ status: 'done', detail });

/** `page` is the tab of the back office's settings on which it is mended. */
export const todoFinding = (detail: string, fix: string, page?: string): LaunchFinding => ({
  status: 'todo',
  detail,
  fix,
  page: page && `/admin/settings/${page}`,
});

/** For what is nice to have, and need not hold up a launch. */
export const asOptional = (finding: LaunchFinding): LaunchFinding =>
  finding.status === 'todo' ? { ...finding, status: 'optional' } : finding;

type Findings<Id extends string> = Record<Id, LaunchFinding>;

/** The course that an academy which started empty is to launch with. */
export interface FirstCourse extends Pick<CourseOutline, 'id' | 'title' | 'status' | 'access'> {
  /** Of its published modules. */
  moduleCount: number;
}

/** A check whose finding is null does not apply. */
export type TextFindings = Findings<'contact' | 'terms' | 'privacy' | 'brand' | 'landing'> &
  Record<'services' | 'pricing' | 'faq', LaunchFinding | null>;

declare module '../call' {
  interface Calls {
    'accounts.launch-findings': Call<null, Findings<'mail'>>;
    'accounts.two-step-launch-findings': Call<null, Findings<'two-step'>>;
    'catalogue.launch-findings': Call<
      null,
      { findings: TextFindings; firstCourse: FirstCourse | null }
    >;
    'mentor.launch-findings': Call<null, Findings<'model'>>;
    /** `address` is the gateway's, which is where Stripe must send its events. */
    'payments.launch-findings': Call<{ address: string }, Findings<'payments' | 'seller'>>;
  }
}
