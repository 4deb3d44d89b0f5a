import type {
  Certificate,
  CertificateIssue,
  CertificateNames,
  RequestContext,
  StoredCertificate,
} from '@academy/contracts';
import { ServiceClient, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';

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
  ) {}

  /** Null too while its holder has no name, and once they are deleted. */
  async toView(
    stored: StoredCertificate | null,
    context: RequestContext,
  ): Promise<Certificate | null> {
    const names = stored && (await this.findNames(stored, context));
    if (!stored || !names) return null;

    const { certificateId: id, moduleCount, day, revoked } = stored;
    const url = `${this.settings.address}/certificate/${id}`;
    const { name, courseName, version } = names;
    return { id, url, name, courseName, version, moduleCount, day, revoked };
  }

  findNames(stored: StoredCertificate, context: RequestContext): Promise<CertificateNames | null> {
    return this.services.call('accounts.certificate-names', context, toCertificateIssue(stored));
  }
}
