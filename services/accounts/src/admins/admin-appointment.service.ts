import type { RequestContext } from '@academy/contracts';
import type { EventStore } from '@academy/event-sourcing';
import {
  LiveUpdates,
  Notices,
  backgroundContext,
  type Clock,
  type Database,
  type Settings,
} from '@academy/platform';
import { Accounts } from '../account/account.service';
import { Links } from '../links/link.service';
import { SignIns } from '../sign-in/sign-in.service';
import { OutsideLogin } from '../single-sign-on/external-login.entity';

export interface Appointment {
  /** `reclaimed` is a promotion of an account whose address had not been verified. */
  outcome: 'created' | 'recovered' | 'promoted' | 'reclaimed';
  /** Sets the password, once. */
  link: string;
}

/** Makes admins for the operator's console. No call leads here, and no service need be running. */
export class Appointments {
  private readonly accounts: Accounts;
  private readonly signIns: SignIns;
  private readonly links: Links;

  constructor(
    private readonly db: Database,
    store: EventStore,
    clock: Clock,
    settings: Settings,
  ) {
    // No gateway hears this process. The service sends the notices, when the events reach it.
    const live = new LiveUpdates(db, new Notices());
    this.accounts = new Accounts(db, store, clock, live);
    this.signIns = new SignIns(db, this.accounts, clock, live);
    this.links = new Links(db, clock, settings);
  }

  appoint(address: string, firstName: string): Promise<Appointment> {
    const context = backgroundContext();

    return this.db.transaction(async () => {
      const admins = await this.accounts.countAdmins();
      const found = await this.accounts.withEmail(address);
      const details = { email: address, firstName, passwordHash: null, role: 'admin' as const };
      const userId = found?.id ?? (await this.accounts.create(details, context));
      const outcome = found ? await this.promote(userId, admins, context) : 'created';

      await this.accounts.change({ type: 'send-reset-link', userId }, context);
      await this.links.revoke('reset-password', userId);
      const { email } = await this.accounts.profile(userId);
      return { outcome, link: await this.links.issue('reset-password', { userId, email }) };
    });
  }

  private async promote(userId: string, admins: number, context: RequestContext) {
    await this.db.lock(userId);
    const { role, emailVerified } = await this.accounts.view(userId);
    if (role === 'admin') return 'recovered';

    await this.accounts.change({ type: 'change-role', userId, role: 'admin', admins }, context);
    if (emailVerified) return 'promoted';

    // Anyone could have registered this address, so they lose every way in as the role is given.
    const nothing = { passwordHash: null, pendingEmail: null };
    await this.accounts.change({ type: 'change-password', userId }, context, nothing);
    await this.db.repository(OutsideLogin).delete({ userId });
    await this.signIns.endAll(userId);
    return 'reclaimed';
  }
}
