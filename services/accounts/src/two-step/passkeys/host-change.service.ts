import { Log, Settings } from '@academy/platform';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { PasskeyRepository } from './passkey.repository';
import { readPasskeyHost } from './relying-party';

/** Tells the operator of those whose only factors stopped working with a change of host name. */
@Injectable()
export class HostChangeService implements OnModuleInit {
  constructor(
    private readonly passkeys: PasskeyRepository,
    private readonly settings: Settings,
    private readonly log: Log,
  ) {}

  async onModuleInit(): Promise<void> {
    const host = readPasskeyHost(this.settings);
    const owners = await this.passkeys.countStrandedOwners(host);
    if (owners === 0) return;

    this.log.printWhenReady(
      `Passkeys that were made for another host name do not work at ${host}. ${owners === 1 ? 'One account has' : `${owners} accounts have`} no other factor. To sign in, an owner needs a recovery code or a reset of their two-step sign-in.`,
    );
  }
}
