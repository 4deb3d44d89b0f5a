import { Settings } from '@academy/platform';
import { Injectable, type OnModuleInit } from '@nestjs/common';
import { WebhookRepository } from './webhook.repository';

/** A record store knows learners and activities by the academy's address, so it keeps its first. */
@Injectable()
export class HomePageService implements OnModuleInit {
  constructor(
    private readonly settings: Settings,
    private readonly webhookRepository: WebhookRepository,
  ) {}

  onModuleInit(): Promise<void> {
    return this.fillIn();
  }

  /** Without `PUBLIC_URL` the address is only that of a trial, and is not worth keeping. */
  async fillIn(): Promise<void> {
    if (!this.settings.PUBLIC_URL) return;
    await this.webhookRepository.setHomePages(this.settings.address);
  }
}
