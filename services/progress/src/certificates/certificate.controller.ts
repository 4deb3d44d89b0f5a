import { conflict, notFound, type CallRequest } from '@academy/contracts';
import { HandleCall, Settings } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { Certificates } from './certificate.service';
import { openBadge } from './open-badge';
import { Signer } from './badge-signing.service';

@Controller()
export class CertificatesController {
  constructor(
    private readonly certificates: Certificates,
    private readonly signer: Signer,
    private readonly settings: Settings,
  ) {}

  /** The wait after a module's deletion ends with no event. */
  @HandleCall('progress.own-certificate')
  async own(request: CallRequest<'progress.own-certificate'>) {
    const learnerId = request.actor.id;
    const issued = await this.certificates.find('learner_id', learnerId);
    if (issued) return issued;

    await this.certificates.issueIfDue(new Map([[learnerId, request]]));
    return this.certificates.find('learner_id', learnerId);
  }

  @HandleCall('progress.certificate-wait')
  wait({ actor }: CallRequest<'progress.certificate-wait'>) {
    return this.certificates.waitOf(actor.id);
  }

  @HandleCall('progress.hidden-modules')
  async hiddenModules() {
    return { moduleIds: await this.certificates.hiddenModuleIds() };
  }

  @HandleCall('progress.certificate-of')
  of({ input }: CallRequest<'progress.certificate-of'>) {
    return this.certificates.find('learner_id', input.learnerId);
  }

  @HandleCall('progress.read-certificate')
  read({ input }: CallRequest<'progress.read-certificate'>) {
    return this.get('id', input.id);
  }

  @HandleCall('progress.certificate-status')
  async status({ input }: CallRequest<'progress.certificate-status'>) {
    if (await this.certificates.isRevoked(input.id)) return { revoked: true };
    const { revoked } = await this.get('id', input.id);
    return { revoked };
  }

  @HandleCall('progress.revoke-certificate')
  async revoke(request: CallRequest<'progress.revoke-certificate'>) {
    const { learnerId } = await this.get('id', request.input.id);
    const type = request.input.revoked ? 'revoke' : 'reinstate';
    await this.certificates.execute({ type, learnerId }, request);
  }

  @HandleCall('progress.credential')
  async credential({ actor, input }: CallRequest<'progress.credential'>) {
    const certificate = await this.get('learner_id', actor.id);
    if (certificate.revoked) throw conflict('revoked', 'This certificate has been revoked.');
    return this.signer.sign(openBadge(certificate, input, this.settings.address));
  }

  @HandleCall('progress.signing-key')
  key({ input }: CallRequest<'progress.signing-key'>) {
    return this.signer.publicKey(input.id);
  }

  private async get(by: 'id' | 'learner_id', id: string) {
    const certificate = await this.certificates.find(by, id);
    if (!certificate) throw notFound('Certificate');
    return certificate;
  }
}
