import { idsIn, latestBy, tally, type Recovery, type Restore } from '@academy/event-sourcing';
import { Database, backgroundContext } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Certificates } from '../certificates/certificate.service';

@Injectable()
export class ProgressRecovery implements Recovery {
  constructor(
    private readonly db: Database,
    private readonly certificates: Certificates,
  ) {}

  async recover(restore: Restore): Promise<string[]> {
    const { entries, accountIds } = restore;
    await this.db.query(
      `insert into progress.off_leaderboard (learner_id)
       select unnest($1::uuid[]) intersect select unnest($2::uuid[]) on conflict do nothing`,
      [idsIn(entries, 'leaderboard-left', 'learner_id'), accountIds],
    );
    const outcomes = await this.db.query(
      'delete from progress.outcomes where id = any($1) returning id',
      [idsIn(entries, 'outcome-deleted', 'id')],
    );
    return [
      ...tally('Metrics and ROI records deleted again', outcomes.length),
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
