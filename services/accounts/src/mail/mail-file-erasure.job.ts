import { normalEmail, type RequestContext } from '@academy/contracts';
import {
  deleteMailFiles,
  JobQueue,
  mailFolder,
  Settings,
  sha256,
  USER_HEADER,
} from '@academy/platform';
import { Injectable } from '@nestjs/common';

interface Erased {
  userId: string;
  /** Hashes, so that a job that fails does not keep the addresses. */
  addressHashes: string[];
}

/** Deletes a user's mail from the mail folder. It reads every file there, so it is a job. */
@Injectable()
export class MailFileEraser {
  private readonly job = this.jobs.define({
    kind: 'erase-mail-files',
    run: ({ userId, addressHashes }: Erased) =>
      deleteMailFiles(mailFolder(this.settings), ({ [USER_HEADER]: owner, To: to = '' }) =>
        // Mail that names another user is theirs, from when they had the address.
        owner
          ? owner === userId
          : [to, normalEmail(to)].some((each) => addressHashes.includes(sha256(each))),
      ),
  });

  constructor(
    private readonly jobs: JobQueue,
    private readonly settings: Settings,
  ) {}

  schedule(userId: string, addresses: string[], context: RequestContext): Promise<void> {
    return this.job.schedule({ userId, addressHashes: addresses.map(sha256) }, context);
  }
}
