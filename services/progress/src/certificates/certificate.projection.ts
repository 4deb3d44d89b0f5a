import type { CertificateEvent } from '@academy/contracts';
import type { Projection } from '@academy/event-sourcing';
import type { Database } from '@academy/platform';

const mark =
  (revoked: boolean) =>
  ({ data }: CertificateEvent, db: Database) =>
    db.query('update progress.certificates set certificate = certificate || $2 where id = $1', [
      data.certificateId,
      { revoked },
    ]);

export const certificateRows: Projection = {
  name: 'certificates',
  version: 1,
  tables: ['progress.certificates'],
  on: {
    'academy.progress.course-completed.v1': ({ data, time }, db) =>
      db.query('insert into progress.certificates values ($1, $2, $3)', [
        data.certificateId,
        data.learnerId,
        { ...data, issuedAt: time, revoked: false },
      ]),
    'academy.progress.certificate-revoked.v1': mark(true),
    'academy.progress.certificate-reinstated.v1': mark(false),
    'academy.progress.certificate-erased.v1': ({ data }, db) =>
      db.query('delete from progress.certificates where id = $1', [data.certificateId]),
  },
};
