import type { RequestContext } from '@academy/contracts';
import { Eraser, type Erasure } from '@academy/event-sourcing';
import { CertificateService } from './certificate.service';

@Eraser()
export class CertificateEraser implements Eraser {
  constructor(private readonly certificates: CertificateService) {}

  erase({ userId }: Erasure, context: RequestContext): Promise<void> {
    return this.certificates.execute({ type: 'erase', learnerId: userId }, context);
  }
}
