import { IsBoolean, IsOptional, IsString } from 'class-validator';
import type { Call, OpenCall } from '../call';
import {
  EmptyToNull,
  IsInstant,
  IsOptionalNotNull,
  IsSingleLine,
  IsSlug,
  Length,
  Trim,
} from '../input';
import { EmailAddress, MAX_NAME_LENGTH, type Account, type UserRef } from './account.contract';

/** `POST /api/v1/enrolments`. The names are used only if the address has no account yet. */
export class Enrolment extends EmailAddress {
  @Trim()
  @IsString()
  @Length(1, MAX_NAME_LENGTH)
  @IsSingleLine()
  firstName!: string;

  @IsOptional()
  @Trim()
  @EmptyToNull()
  @IsString()
  @Length(1, MAX_NAME_LENGTH)
  @IsSingleLine()
  lastName?: string | null;

  /** Whether a new account's owner is mailed a link to choose a password. */
  @IsBoolean()
  invite = true;

  /** The main course, if neither this nor the query names one. */
  @IsOptionalNotNull()
  @IsSlug()
  courseId?: string;

  /** Without one, the grant lasts until it is ended. */
  @IsOptional()
  @EmptyToNull()
  @IsInstant()
  endsAt?: string | null;
}

/** The course that someone is given, for the mail that tells them. */
export interface GivenCourse {
  courseId: string;
  /** Null if it is the academy's only course, which mail calls "the full course". */
  courseTitle: string | null;
}

declare module '../call' {
  interface Calls {
    /** Makes the account, unless it is there. */
    'accounts.enrol': OpenCall<Enrolment & GivenCourse, Account>;
    /** For an account that was made for someone, who has no way to sign in yet. */
    'accounts.invite-again': Call<UserRef, null>;
  }
}
