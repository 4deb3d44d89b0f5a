import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { BadgeSigningService } from './badge-signing.service';
import { CertificateService } from './certificate.service';

@Controller()
export class CertificateController {
  constructor(
    private readonly certificates: CertificateService,
    private readonly badges: BadgeSigningService,
  ) {}

  @HandleCall('progress.own-certificate')
  findOwn(request: CallRequest<'progress.own-certificate'>) {
    return this.certificates.findOrIssue(request.input, request);
  }

  @HandleCall('progress.certificate-wait')
  getWait({ actor, input }: CallRequest<'progress.certificate-wait'>) {
    return this.certificates.getWait(actor.id, input.courseId);
  }

  @HandleCall('progress.hidden-modules')
  async listHiddenModules({ input }: CallRequest<'progress.hidden-modules'>) {
    return { moduleIds: await this.certificates.listHiddenModuleIds(input.courseId) };
  }

  @HandleCall('progress.courses-with-hidden-modules')
  async listCoursesWithHiddenModules() {
    return { courseIds: await this.certificates.listCoursesWithHiddenModules() };
  }

  @HandleCall('progress.certificate-of')
  find({ input }: CallRequest<'progress.certificate-of'>) {
    return this.certificates.find(input.learnerId, input.courseId);
  }

  @HandleCall('progress.certificates-of')
  listByLearner({ input }: CallRequest<'progress.certificates-of'>) {
    return this.certificates.listByLearner(input.learnerId);
  }

  @HandleCall('progress.read-certificate')
  getById({ input }: CallRequest<'progress.read-certificate'>) {
    return this.certificates.getById(input.id);
  }

  @HandleCall('progress.certificate-status')
  async getStatus({ input }: CallRequest<'progress.certificate-status'>) {
    return { revoked: await this.certificates.isRevoked(input.id) };
  }

  @HandleCall('progress.revoke-certificate')
  setRevoked(request: CallRequest<'progress.revoke-certificate'>) {
    return this.certificates.setRevoked(request.input.id, request.input.revoked, request);
  }

  @HandleCall('progress.credential')
  signBadge({ actor, input }: CallRequest<'progress.credential'>) {
    return this.badges.signBadge(actor.id, input);
  }

  @HandleCall('progress.signing-key')
  getPublicKey({ input }: CallRequest<'progress.signing-key'>) {
    return this.badges.getPublicKey(input.id);
  }
}
