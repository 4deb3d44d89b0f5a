import { normalEmail, type RequestContext } from '@academy/contracts';
import { PrivateMessages } from '@academy/event-sourcing';
import { Clock, Database, JobQueue, MailRepository } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { Accounts } from '../account/account.service';
import { Profile } from '../account/profile.entity';
import { LearnerImportRepository } from '../imports/learner-import.repository';
import { MailFileEraser } from '../mail/mail-file-erasure.job';

/** With those that they only asked to change to, unless another account has one of them too. */
const ADDRESSES = `
  select email from accounts.profiles where id = $1
  union select coalesce(mailbox, email) from accounts.profiles where id = $1
  union select email from accounts.links where user_id = $1
  except select email from accounts.profiles where id <> $1
  except select mailbox from accounts.profiles where id <> $1 and mailbox is not null`;

@Injectable()
export class AccountEraser {
  constructor(
    private readonly db: Database,
    private readonly accounts: Accounts,
    private readonly jobs: JobQueue,
    private readonly mail: MailRepository,
    private readonly mailFiles: MailFileEraser,
    private readonly imports: LearnerImportRepository,
    private readonly messages: PrivateMessages,
    private readonly clock: Clock,
  ) {}

  /** It needs an open transaction. */
  async erase(userId: string, admins: number, context: RequestContext, at = this.clock.now()) {
    await this.db.lock(userId);
    const { email, emailVerified } = await this.accounts.view(userId);
    await this.accounts.change({ type: 'erase', userId, admins }, context);

    const rows = await this.db.query<{ email: string }>(ADDRESSES, [userId]);
    const addresses = rows.map((row) => row.email);
    for (const address of addresses) await this.jobs.forgetAddress(address);
    await this.mail.forgetUser(userId);
    await this.mailFiles.schedule(userId, addresses, context);
    // Sign-ins, links, outside logins, onboarding answers and the study plan go with it.
    await this.db.repository(Profile).delete(userId);

    // What is kept under the address stays for an account that shares the mailbox.
    if (await this.accounts.withEmail(email)) return;
    await this.imports.forgetAddress(normalEmail(email));
    await this.messages.send('accounts.erased-address', {
      email: normalEmail(email),
      verified: emailVerified,
      erasedAt: at.toISOString(),
    });
  }
}
