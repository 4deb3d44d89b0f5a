import type { RequestContext } from '@academy/contracts';
import { Eraser, type Erasure } from '@academy/event-sourcing';
import { Database } from '@academy/platform';
import { CertificateService } from './certificate.service';

@Eraser()
export class CertificateEraser implements Eraser {
  constructor(
    private readonly db: Database,
    private readonly certificates: CertificateService,
  ) {}

  async erase({ userId: learnerId }: Erasure, context: RequestContext): Promise<void> {
    await this.db.lock(learnerId);
    for (const { courseId } of await this.certificates.listByLearner(learnerId)) {
      await this.certificates.execute({ type: 'erase', learnerId, courseId }, context);
    }
  }
}
