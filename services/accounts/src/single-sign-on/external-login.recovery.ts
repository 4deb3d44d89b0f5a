import { idsIn, type Recovery, type Restore } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { ExternalLoginRepository } from './external-login.repository';

@Injectable()
export class ExternalLoginRecovery implements Recovery {
  constructor(private readonly externalLogins: ExternalLoginRepository) {}

  async recover({ entries }: Restore): Promise<string[]> {
    await this.externalLogins.deleteByUsers(idsIn(entries, 'outside-login-ended', 'user_id'));
    return [];
  }
}
