import { Projection, type EventHandlers } from '@academy/event-sourcing';
import { RevocationRepository } from './revocation.repository';

/**
 * The ids of the revoked certificates. A row outlasts the holder's erasure, since a verifier only
 * warns of a missing list: deleting the account would otherwise make a revoked badge pass.
 */
@Projection()
export class RevocationProjection implements Projection {
  readonly name = 'revocations';
  readonly version = 1;
  readonly tables = ['progress.revocations'];

  constructor(private readonly repository: RevocationRepository) {}

  readonly on: EventHandlers = {
    'academy.progress.certificate-revoked.v1': ({ data }) =>
      this.repository.add(data.certificateId),
    'academy.progress.certificate-reinstated.v1': ({ data }) =>
      this.repository.remove(data.certificateId),
  };
}
