import { IsString } from 'class-validator';
import type { Call, OpenCall } from '../call';
import { IsOptionalNotNull, IsSingleLine, IsVersion, Length, Trim } from '../input';

/** The main course's title until an admin changes it. */
export const SHIPPED_COURSE_NAME = 'AI Business Growth Mastery';

/** Whom and what a certificate names. They are fixed when it is issued. */
export interface CertificateNames {
  name: string;
  /** The Open Badge holds a hash of it. No page shows it. */
  email: string;
  courseName: string;
  /** Goes up with each correction. */
  version: number;
}

export interface CertificateIssue {
  certificateId: string;
  learnerId: string;
  issuedAt: string;
  /** Null stands for the name that the offer had at the time. */
  courseTitle: string | null;
}

/** `PATCH /api/admin/certificates/{id}`. What is left out stays as it is. */
export class CertificateCorrection {
  @IsVersion()
  version?: number;

  /** Long enough for a first name and a last name. */
  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(1, 201)
  @IsSingleLine()
  name?: string;

  @IsOptionalNotNull()
  @Trim()
  @IsString()
  @Length(1, 100)
  @IsSingleLine()
  courseName?: string;
}

declare module '../call' {
  interface Calls {
    /** Fixes them first, if that is still to do. Null if its holder has no name yet, or is erased. */
    'accounts.certificate-names': OpenCall<CertificateIssue, CertificateNames | null>;
    'accounts.correct-certificate': Call<CertificateIssue & CertificateCorrection, null>;
  }
}
