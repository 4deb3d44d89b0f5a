import { MAIN_COURSE_ID } from '@academy/contracts';
import {
  idsIn,
  tally,
  type JournalEntry,
  type Recovery,
  type Restore,
} from '@academy/event-sourcing';
import { backgroundContext } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { CertificateService } from '../certificates/certificate.service';
import { LeaderboardRepository } from '../leaderboard/leaderboard.repository';
import { NoteRepository } from '../notes/note.repository';
import { OutcomeRepository } from '../outcomes/outcome.repository';
import { CourseService } from '../outlines/course.service';

@Injectable()
export class ProgressRecovery implements Recovery {
  constructor(
    private readonly leaderboard: LeaderboardRepository,
    private readonly outcomes: OutcomeRepository,
    private readonly notes: NoteRepository,
    private readonly certificates: CertificateService,
    private readonly courses: CourseService,
  ) {}

  async recover(restore: Restore): Promise<string[]> {
    const { entries, accountIds } = restore;
    const accounts = new Set(accountIds);
    const optedOut = idsIn(entries, 'leaderboard-left', 'learner_id');
    await this.leaderboard.hide(optedOut.filter((learnerId) => accounts.has(learnerId)));
    const deletedOutcomes = await this.outcomes.deleteByIds(
      idsIn(entries, 'outcome-deleted', 'id'),
    );
    const deletedNotes = await this.notes.deleteByIds(idsIn(entries, 'note-deleted', 'id'));
    return [
      ...tally('Metrics and ROI records deleted again', deletedOutcomes),
      ...tally('Notes deleted again', deletedNotes),
      ...(await this.issueCertificates(restore)),
      ...(await this.revokeCertificates(restore)),
    ];
  }

  /** With the same id, so that the links which learners have shared still lead to them. */
  private async issueCertificates({ entries, accountIds }: Restore): Promise<string[]> {
    const accounts = new Set(accountIds);
    const completions = listLatestByHolding(['course-completed'], entries);
    const withAccount = completions.filter(({ learnerId }) => accounts.has(learnerId));
    const courses = await this.courses.findByIds(withAccount.map(({ courseId }) => courseId));

    let issued = 0;
    for (const { learnerId, courseId, ids } of withAccount) {
      const course = courses.get(courseId);
      if (!course) continue;
      const { certificateId = '', day = '' } = ids;
      await this.certificates.execute(
        {
          type: 'issue',
          learnerId,
          courseId,
          courseTitle: course.title,
          certificateId,
          day,
          moduleCount: Number(ids.moduleCount),
        },
        backgroundContext(),
      );
      issued++;
    }
    return [
      ...tally('Certificates issued again, at the same address', issued),
      ...tally(
        'Certificates that are lost with their accounts',
        completions.length - withAccount.length,
      ),
      ...tally('Certificates that are lost with their courses', withAccount.length - issued),
    ];
  }

  private async revokeCertificates({ entries, isJournalWhole }: Restore): Promise<string[]> {
    const kinds = ['certificate-revoked', ...(isJournalWhole ? ['certificate-reinstated'] : [])];
    let revoked = 0;
    for (const { learnerId, courseId, kind, ids } of listLatestByHolding(kinds, entries)) {
      const type = kind === 'certificate-revoked' ? 'revoke' : 'reinstate';
      await this.certificates.execute({ type, learnerId, courseId }, backgroundContext());
      if (type !== 'revoke') continue;

      // One that is lost still has badges about, which would pass with no list.
      const { certificateId = '' } = ids;
      await this.certificates.execute(
        { type: 'revoke-lost', learnerId, courseId, certificateId },
        backgroundContext(),
      );
      revoked++;
    }
    return tally('Certificates revoked again', revoked);
  }
}

/** The newest entry of these kinds for each learner and course. An earlier release's names no course. */
function listLatestByHolding(kinds: string[], entries: JournalEntry[]) {
  const latest = new Map<string, JournalEntry & { learnerId: string; courseId: string }>();
  for (const entry of entries) {
    const { learnerId, courseId = MAIN_COURSE_ID } = entry.ids;
    if (learnerId && kinds.includes(entry.kind)) {
      latest.set(`${learnerId} ${courseId}`, { ...entry, learnerId, courseId });
    }
  }
  return [...latest.values()];
}
