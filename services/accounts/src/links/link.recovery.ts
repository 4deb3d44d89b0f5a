import { tally, type Recovery, type Restore } from '@academy/event-sourcing';
import { Injectable } from '@nestjs/common';
import { revokedTokens } from '../account/account-journal';
import { LinkRepository } from './link.repository';

@Injectable()
export class LinkRecovery implements Recovery {
  constructor(private readonly links: LinkRepository) {}

  async recover(restore: Restore): Promise<string[]> {
    const tokenHashes = revokedTokens('link-ended', restore);
    // First, while the links still say which addresses they were for.
    await this.links.cancelAddressChanges(tokenHashes);
    return tally('Mailed links ended', await this.links.deleteByTokens(tokenHashes));
  }
}
