import type { Projection } from '@academy/event-sourcing';

/**
 * The ids of the revoked certificates. A row outlasts the holder's erasure, since a verifier only
 * warns of a missing list: deleting the account would otherwise make a revoked badge pass.
 */
export const revocationRows: Projection = {
  name: 'revocations',
  version: 1,
  tables: ['progress.revocations'],
  on: {
    'academy.progress.certificate-revoked.v1': ({ data }, db) =>
      db.query('insert into progress.revocations values ($1) on conflict do nothing', [
        data.certificateId,
      ]),
    'academy.progress.certificate-reinstated.v1': ({ data }, db) =>
      db.query('delete from progress.revocations where certificate_id = $1', [data.certificateId]),
  },
};
