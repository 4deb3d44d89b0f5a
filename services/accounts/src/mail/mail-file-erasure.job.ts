import { normalizeEmail, type RequestContext } from '@academy/contracts';
import {
  deleteMailFiles,
  JobQueue,
  mailFolder,
  Settings,
  sha256,
  USER_HEADER,
} from '@academy/platform';
import { Injectable } from '@nestjs/common';

interface Payload {
  userId: string;
  /** Hashes, so that a job that fails does not keep the addresses. */
  addressHashes: string[];
}

/** Deletes a user's mail from the mail folder. It reads every file there, so it is a job. */
@Injectable()
export class MailFileErasureJob {
  private readonly job = this.jobs.define({
    kind: 'erase-mail-files',
    run: (payload: Payload) => this.run(payload),
  });

  constructor(
    private readonly jobs: JobQueue,
    private readonly settings: Settings,
  ) {}

  schedule(userId: string, addresses: string[], context: RequestContext): Promise<void> {
    return this.job.schedule(
      { userId, addressHashes: addresses.map((address) => sha256(address)) },
      context,
    );
  }

  private run({ userId, addressHashes }: Payload) {
    return deleteMailFiles(mailFolder(this.settings), (headers) => {
      const { [USER_HEADER]: ownerId, To: to = '' } = headers;
      // Mail that names another user is theirs, from when they had the address.
      if (ownerId) return ownerId === userId;
      return [to, normalizeEmail(to)].some((address) => addressHashes.includes(sha256(address)));
    });
  }
}
