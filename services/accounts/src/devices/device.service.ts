import { invalid, notFound, type Actor, type Device } from '@academy/contracts';
import { Database, LiveUpdatesService } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { SignInRepository } from '../sign-in/sign-in.repository';
import { SignInService } from '../sign-in/sign-in.service';

/** A script that signs in for each of its runs can have thousands. */
const MAX_OTHERS_LISTED = 100;

/** Shows people their own sign-ins, and ends them. */
@Injectable()
export class DeviceService {
  constructor(
    private readonly db: Database,
    private readonly repository: SignInRepository,
    private readonly signIns: SignInService,
    private readonly live: LiveUpdatesService,
  ) {}

  /** The one that asks comes first. */
  async list({ id: userId, signInId }: Actor): Promise<Device[]> {
    const current = await this.repository.findByToken(signInId);
    const others = await this.repository.listOthers(userId, signInId, MAX_OTHERS_LISTED);

    return [...(current ? [current] : []), ...others].map((signIn) => ({
      id: signIn.id,
      name: signIn.deviceName,
      signedInAt: signIn.createdAt.toISOString(),
      lastUsedAt: signIn.usedAt.toISOString(),
      isCurrent: signIn === current,
    }));
  }

  signOut(deviceId: string, { id: userId }: Actor): Promise<void> {
    return this.db.transaction(async () => {
      const signIn = await this.repository.findById(deviceId, userId);
      if (!signIn) throw notFound('Device');

      await this.repository.delete(signIn.tokenHash);
      this.live.notify(userId, { type: 'account' });
    });
  }

  signOutOthers(ownDeviceId: string, { id: userId, signInId }: Actor): Promise<void> {
    return this.db.transaction(async () => {
      await this.db.lock(userId);
      const current = await this.repository.findByToken(signInId);
      if (current?.id !== ownDeviceId) throw invalid({ except: 'Must be the id of this device' });

      await this.signIns.endAll(userId, signInId);
    });
  }
}
