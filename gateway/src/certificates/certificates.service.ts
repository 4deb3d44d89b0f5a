import {
  type Actor,
  type Certificate,
  type CertificateIssue,
  type CertificateNames,
  decideAccess,
  notFound,
  type OwnershipProofs,
  type RequestContext,
  type StoredCertificate,
} from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CatalogueService } from '../catalogue/catalogue.service';
import { toCourseContents } from '../course/course-contents';
import { CourseService } from '../course/course.service';
import { ResourcesService } from '../resources/resources.service';
import { toCertificateUrl } from './certificate.view';

export const toCertificateIssue = ({
  certificateId,
  learnerId,
  issuedAt,
  courseTitle,
}: StoredCertificate): CertificateIssue => ({
  certificateId,
  learnerId,
  issuedAt,
  courseTitle,
});

/** Joins a certificate with the names that were fixed for it, which `accounts` keeps. */
@Injectable()
export class CertificatesService {
  constructor(
    private readonly services: ServiceClient,
    private readonly settings: Settings,
    private readonly catalogue: CatalogueService,
    private readonly course: CourseService,
    private readonly resources: ResourcesService,
  ) {}

  /** The signed-in learner's, which is issued now if it is due. It outlasts their access. */
  async findOwn(
    courseId: string,
    context: RequestContext<Actor>,
    proofs: OwnershipProofs,
  ): Promise<Certificate | null> {
    const { actor } = context;
    const course = (await this.catalogue.get(context)).courses.get(courseId);
    // Modules that they completed elsewhere may have moved into a course that is closed to them.
    const mayEarn =
      course &&
      [...course.modules.values()].some((each) => decideAccess(actor, course, each).allowed);
    const stored = mayEarn
      ? await this.services.call('progress.own-certificate', context, toCourseContents(course))
      : await this.services.call('progress.certificate-of', context, {
          courseId,
          learnerId: actor.id,
        });

    if (!stored) await this.course.requireVisibleUnlessMain(courseId, context, proofs);
    return this.toView(stored, context);
  }

  /** In all courses, oldest first. */
  async listByLearner(learnerId: string, context: RequestContext): Promise<Certificate[]> {
    const stored = await this.services.call('progress.certificates-of', context, { learnerId });
    const certificates = await Promise.all(stored.map((each) => this.toView(each, context)));
    return certificates.filter((certificate) => certificate !== null);
  }

  /** Null too while its holder has no name, and once they are deleted. */
  async toView(
    stored: StoredCertificate | null,
    context: RequestContext,
  ): Promise<Certificate | null> {
    const names = stored && (await this.findNames(stored, context));
    if (!stored || !names) return null;

    const { certificateId: id, courseId, moduleCount, day, revoked } = stored;
    const url = toCertificateUrl(this.settings.address, id);
    const { name, courseName, version } = names;
    return { id, url, courseId, name, courseName, version, moduleCount, day, revoked };
  }

  findNames(stored: StoredCertificate, context: RequestContext): Promise<CertificateNames | null> {
    return this.services.call('accounts.certificate-names', context, toCertificateIssue(stored));
  }

  /** The signed-in learner's certificate as an Open Badge, in a JWT. */
  async signCredential(courseId: string, context: RequestContext<Actor>): Promise<string> {
    const holding = { learnerId: context.actor.id, courseId };
    const stored = await this.services.call('progress.certificate-of', context, holding);
    const names = stored && (await this.findNames(stored, context));
    if (!names) throw notFound('Certificate');

    const issuerName = (await this.resources.getTexts(context)).brand.name;
    return this.services.call('progress.credential', context, { ...names, courseId, issuerName });
  }
}
