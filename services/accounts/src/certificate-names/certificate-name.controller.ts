import { invalid, notFound, refuseStale, type CallRequest } from '@academy/contracts';
import { HandleCall, Database, LiveUpdates } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Accounts } from '../account/account.service';
import { CertificateNamesRepository } from './certificate-name.repository';

@Controller()
export class CertificateNamesController {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly names: CertificateNamesRepository,
    private readonly live: LiveUpdates,
  ) {}

  @HandleCall('accounts.certificate-names')
  read({ input }: CallRequest<'accounts.certificate-names'>) {
    return this.names.findOrFix(input);
  }

  @HandleCall('accounts.correct-certificate')
  async correct(request: CallRequest<'accounts.correct-certificate'>) {
    const { certificateId, learnerId: userId, name, courseName } = request.input;
    if (!name && !courseName) throw invalid({ name: 'Give a name, or a title for the course' });

    await this.db.transaction(async () => {
      await this.db.lock(userId);
      const fixed = await this.names.findOrFix(request.input);
      if (!fixed) throw notFound('Certificate');
      refuseStale('certificate', request.input.version, fixed.version);
      await this.accounts.change({ type: 'correct-certificate', userId, certificateId }, request);
      await this.names.correct(certificateId, { name, courseName });
      this.live.tell(userId, { type: 'certificate' });
    });
  }
}
