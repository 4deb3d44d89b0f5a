import { idsIn, latestBy, tally, type Recovery, type Restore } from '@academy/event-sourcing';
import { backgroundContext } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CertificateService } from '../certificates/certificate.service';
import { LeaderboardRepository } from '../leaderboard/leaderboard.repository';
import { OutcomeRepository } from '../outcomes/outcome.repository';

@Injectable()
export class ProgressRecovery implements Recovery {
  constructor(
    private readonly leaderboard: LeaderboardRepository,
    private readonly outcomes: OutcomeRepository,
    private readonly certificates: CertificateService,
  ) {}

  async recover(restore: Restore): Promise<string[]> {
    const { entries, accountIds } = restore;
    const accounts = new Set(accountIds);
    const optedOut = idsIn(entries, 'leaderboard-left', 'learner_id');
    await this.leaderboard.hide(optedOut.filter((learnerId) => accounts.has(learnerId)));
    const deletedOutcomes = await this.outcomes.deleteByIds(
      idsIn(entries, 'outcome-deleted', 'id'),
    );
    return [
      ...tally('Metrics and ROI records deleted again', deletedOutcomes),
      ...(await this.issueCertificates(restore)),
      ...(await this.revokeCertificates(restore)),
    ];
  }

  /** With the same id, so that the links which learners have shared still lead to them. */
  private async issueCertificates({ entries, accountIds }: Restore): Promise<string[]> {
    const accounts = new Set(accountIds);
    const completions = [...latestBy('learnerId', ['course-completed'], entries)];
    const kept = completions.filter(([learnerId]) => accounts.has(learnerId));

    for (const [learnerId, { ids }] of kept) {
      const { certificateId = '', day = '' } = ids;
      const completion = { learnerId, certificateId, day, moduleCount: Number(ids.moduleCount) };
      await this.certificates.execute({ type: 'issue', ...completion }, backgroundContext());
    }
    return [
      ...tally('Certificates issued again, at the same address', kept.length),
      ...tally('Certificates that are lost with their accounts', completions.length - kept.length),
    ];
  }

  private async revokeCertificates({ entries, isJournalWhole }: Restore): Promise<string[]> {
    const kinds = ['certificate-revoked', ...(isJournalWhole ? ['certificate-reinstated'] : [])];
    let revoked = 0;
    for (const [learnerId, { kind, ids }] of latestBy('learnerId', kinds, entries)) {
      const type = kind === 'certificate-revoked' ? 'revoke' : 'reinstate';
      await this.certificates.execute({ type, learnerId }, backgroundContext());
      if (type !== 'revoke') continue;

      // One that is lost with its account still has badges about, which would pass with no list.
      const { certificateId = '' } = ids;
      await this.certificates.execute(
        { type: 'revoke-lost', learnerId, certificateId },
        backgroundContext(),
      );
      revoked++;
    }
    return tally('Certificates revoked again', revoked);
  }
}
