import {
  invalid,
  notFound,
  refuseStale,
  type CertificateCorrection,
  type CertificateIssue,
  type CertificateNames,
  type RequestContext,
} from '@academy/contracts';
import { Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { AccountService } from '../account/account.service';
import { CertificateNameRepository } from './certificate-name.repository';

@Injectable()
export class CertificateNameService {
  constructor(
    private readonly db: Database,
    private readonly accounts: AccountService,
    private readonly names: CertificateNameRepository,
    private readonly live: LiveUpdatesService,
  ) {}

  /**
   * The first call for a certificate copies the names, and later ones read that copy. There is none
   * until its holder has given a name.
   */
  async findOrCreate(issue: CertificateIssue): Promise<CertificateNames | null> {
    const existing = await this.names.findById(issue.certificateId);
    if (existing) return existing;

    await this.names.createFromProfile(issue);
    return this.names.findById(issue.certificateId);
  }

  async correct(
    input: CertificateIssue & CertificateCorrection,
    context: RequestContext,
  ): Promise<void> {
    const { certificateId, learnerId: userId, name, courseName, version } = input;
    if (!name && !courseName) throw invalid({ name: 'Give a name, or a title for the course' });

    await this.db.transaction(async () => {
      await this.db.lock(userId);
      const current = await this.findOrCreate(input);
      if (!current) throw notFound('Certificate');
      refuseStale('certificate', version, current.version);

      await this.accounts.execute({ type: 'correct-certificate', userId, certificateId }, context);
      await this.names.correct(certificateId, { name, courseName });
      this.live.notify(userId, { type: 'certificate' });
    });
  }
}
