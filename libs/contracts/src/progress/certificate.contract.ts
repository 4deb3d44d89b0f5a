import type { Call, OpenCall } from '../call';
import type { CourseRef } from '../catalogue/course-id';
import type { DomainEvent } from '../event';
import type { CourseContents } from './learning.contract';

interface IdRef {
  id: string;
}

export interface Completion extends CourseRef {
  learnerId: string;
  /** As it stood at the time. Null while the main course still took its title from the offer. */
  courseTitle: string | null;
  /** It cannot be guessed, and is the certificate's public address. */
  certificateId: string;
  day: string;
  moduleCount: number;
}

export interface StoredCertificate extends Completion {
  issuedAt: string;
  revoked: boolean;
}

/** `GET /api/certificates/{id}`, which is public. Its page is `/certificate/{id}`. */
export interface Certificate {
  id: string;
  url: string;
  courseId: string;
  /** Both are as they stood when it was issued, or as an admin has corrected them. */
  name: string;
  courseName: string;
  /** Goes up with each correction. */
  version: number;
  moduleCount: number;
  /** The learner's day on which they finished. */
  day: string;
  revoked: boolean;
}

/** `GET /api/certificate/wait`: what stands before the certificate, besides the listed modules. */
export interface CertificateWait {
  /** How many modules that the learner has not completed are hidden as drafts. */
  hiddenModules: number;
  /** When it will be issued, if all that the learner had left was deleted. */
  issuedFrom: string | null;
}

/** The public half of a key that signs Open Badges, as a JWK. */
export interface SigningKey {
  kty?: string;
  n?: string;
  e?: string;
  alg: string;
  use: 'sig';
  kid: string;
}

type CertificateChange<Name extends string> = DomainEvent<
  `academy.progress.certificate-${Name}.v1`,
  Pick<Completion, 'learnerId' | 'courseId' | 'certificateId'>
>;

export type CertificateEvent =
  | DomainEvent<'academy.progress.course-completed.v1', Completion>
  | CertificateChange<'revoked'>
  | CertificateChange<'reinstated'>
  | CertificateChange<'erased'>;

declare module '../call' {
  interface Calls {
    /** Issues it first, if it is due. */
    'progress.own-certificate': Call<CourseContents, StoredCertificate | null>;
    'progress.certificate-wait': Call<CourseRef, CertificateWait>;
    'progress.hidden-modules': Call<CourseRef, { moduleIds: string[] }>;
    'progress.courses-with-hidden-modules': Call<null, { courseIds: string[] }>;
    'progress.certificate-of': OpenCall<
      CourseRef & { learnerId: string },
      StoredCertificate | null
    >;
    /** In all courses, oldest first. */
    'progress.certificates-of': OpenCall<{ learnerId: string }, StoredCertificate[]>;
    'progress.read-certificate': OpenCall<IdRef, StoredCertificate>;
    /** Also answers for a revoked certificate whose holder has been erased. */
    'progress.certificate-status': OpenCall<IdRef, { revoked: boolean }>;
    'progress.revoke-certificate': Call<IdRef & { revoked: boolean }, null>;
    /** The caller's certificate as a signed Open Badge. */
    'progress.credential': Call<
      CourseRef & { name: string; email: string; courseName: string; issuerName: string },
      string
    >;
    'progress.signing-key': OpenCall<IdRef, SigningKey>;
  }
}

declare module '../event' {
  interface Events {
    certificate: CertificateEvent;
  }
}
