import type { DataSubject, Records } from '@academy/contracts';
import { Exporter } from '@academy/event-sourcing';
import { SignInRepository } from './sign-in.repository';

@Exporter()
export class SignInExporter implements Exporter {
  constructor(private readonly signIns: SignInRepository) {}

  async export({ userId }: DataSubject): Promise<Records> {
    const signIns = await this.signIns.listByUser(userId);
    // Field by field, so that no token's hash can slip in.
    return {
      signIns: signIns.map(({ deviceName, createdAt, usedAt }) => ({
        device: deviceName,
        signedInAt: createdAt,
        lastUsedAt: usedAt,
      })),
    };
  }
}
