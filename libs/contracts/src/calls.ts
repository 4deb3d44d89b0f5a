import type { AccountsCalls } from './accounts/calls';
import type { BackupCalls } from './admin/backups';
import type { ContentOfficeCalls } from './admin/content';
import type { PeopleOfficeCalls } from './admin/people';
import type { ReportsOfficeCalls } from './admin/reports';
import type { SellingOfficeCalls } from './admin/selling';
import type { SettingsOfficeCalls } from './admin/settings';
import type { CourseArchiveCalls } from './admin/course-archive';
import type { LearnerImportCalls } from './admin/learner-import';
import type { QuestionImportCalls } from './admin/question-import';
import type { OpenCall, Streaming } from './call';
import type { CatalogueCalls } from './catalogue/calls';
import type { IntegrationCalls } from './integrations';
import type { MentorCalls } from './mentor/calls';
import type { AccountMailCalls } from './payments/account-mail';
import type { PaymentsCalls } from './payments/calls';
import type { BookmarkCalls } from './progress/bookmarks';
import type { TeamCalls } from './payments/teams';
import type { ProgressCalls } from './progress/calls';

export const SERVICE_NAMES = [
  'accounts',
  'catalogue',
  'progress',
  'payments',
  'mentor',
  'admin',
] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];

type HealthCalls = Record<`${ServiceName}.ready`, OpenCall<null, null>>;

/** Every call, named `<service>.<action>`. */
export interface Calls
  extends
    AccountsCalls,
    CatalogueCalls,
    ProgressCalls,
    BookmarkCalls,
    PaymentsCalls,
    TeamCalls,
    AccountMailCalls,
    MentorCalls,
    BackupCalls,
    ContentOfficeCalls,
    PeopleOfficeCalls,
    ReportsOfficeCalls,
    SellingOfficeCalls,
    SettingsOfficeCalls,
    CourseArchiveCalls,
    LearnerImportCalls,
    QuestionImportCalls,
    IntegrationCalls,
    HealthCalls {}

export type CallName = keyof Calls;
export type InputOf<Name extends CallName> = Calls[Name]['input'];
export type AnswerOf<Name extends CallName> = Calls[Name]['answer'];
export type StreamingOf<Name extends CallName> = Calls[Name] extends { part: infer Part }
  ? Streaming<Part>
  : unknown;

/** What the method that answers a call receives. */
export type CallRequest<Name extends CallName> = Calls[Name]['context'] & {
  input: InputOf<Name>;
} & StreamingOf<Name>;
