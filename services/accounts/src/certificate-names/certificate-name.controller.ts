import type { CallRequest } from '@academy/contracts';
import { HandleCall } from '@academy/platform';
import { Controller } from '@nestjs/common';
import { CertificateNameService } from './certificate-name.service';

@Controller()
export class CertificateNameController {
  constructor(private readonly names: CertificateNameService) {}

  @HandleCall('accounts.certificate-names')
  findOrCreate({ input }: CallRequest<'accounts.certificate-names'>) {
    return this.names.findOrCreate(input);
  }

  @HandleCall('accounts.correct-certificate')
  correct(request: CallRequest<'accounts.correct-certificate'>) {
    return this.names.correct(request.input, request);
  }
}
