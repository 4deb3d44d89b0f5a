import { invalid, notFound, refuseStale, type Asked } from '@academy/contracts';
import { Answers, Database, Live } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts } from '../account/accounts';
import { CertificateNamesRepository } from './certificate-names.repository';

@Controller()
export class CertificateNamesController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly names: CertificateNamesRepository,
    private readonly live: Live,
  ) {}

  @Answers('accounts.certificate-names')
  read({ input }: Asked<'accounts.certificate-names'>) {
    return this.names.findOrFix(input);
  }

  @Answers('accounts.correct-certificate')
  async correct(asked: Asked<'accounts.correct-certificate'>) {
    const { certificateId, learnerId: userId, name, courseName } = asked.input;
    if (!name && !courseName) throw invalid({ name: 'Give a name, or a title for the course' });

    await this.db.transaction(async () => {
      await this.db.lock(userId);
      const fixed = await this.names.findOrFix(asked.input);
      if (!fixed) throw notFound('Certificate');
      refuseStale('certificate', asked.input.version, fixed.version);
      await this.accounts.change({ type: 'correct-certificate', userId, certificateId }, asked);
      await this.names.correct(certificateId, { name, courseName });
      this.live.tell(userId, { type: 'certificate' });
    });
  }
}
