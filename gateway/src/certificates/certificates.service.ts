import {
  type Actor,
  type Certificate,
  type CertificateIssue,
  type CertificateNames,
  notFound,
  type RequestContext,
  type StoredCertificate,
} from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { ResourcesService } from '../resources/resources.service';
import { toCertificateUrl } from './certificate.view';

export const toCertificateIssue = ({
  certificateId,
  learnerId,
  issuedAt,
}: StoredCertificate): CertificateIssue => ({
  certificateId,
  learnerId,
  issuedAt,
});

/** Joins a certificate with the names that were fixed for it, which `accounts` keeps. */
@Injectable()
export class CertificatesService {
  constructor(
    private readonly services: ServiceClient,
    private readonly settings: Settings,
    private readonly resources: ResourcesService,
  ) {}

  /** Null too while its holder has no name, and once they are deleted. */
  async toView(
    stored: StoredCertificate | null,
    context: RequestContext,
  ): Promise<Certificate | null> {
    const names = stored && (await this.findNames(stored, context));
    if (!stored || !names) return null;

    const { certificateId: id, moduleCount, day, revoked } = stored;
    const url = toCertificateUrl(this.settings.address, id);
    const { name, courseName, version } = names;
    return { id, url, name, courseName, version, moduleCount, day, revoked };
  }

  findNames(stored: StoredCertificate, context: RequestContext): Promise<CertificateNames | null> {
    return this.services.call('accounts.certificate-names', context, toCertificateIssue(stored));
  }

  /** The signed-in learner's certificate as an Open Badge, in a JWT. */
  async signCredential(context: RequestContext<Actor>): Promise<string> {
    const learnerId = context.actor.id;
    const stored = await this.services.call('progress.certificate-of', context, { learnerId });
    const names = stored && (await this.findNames(stored, context));
    if (!names) throw notFound('Certificate');

    const issuerName = (await this.resources.getTexts(context)).brand.name;
    return this.services.call('progress.credential', context, { ...names, issuerName });
  }
}
