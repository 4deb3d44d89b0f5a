import { AdminAppointmentService, type AdminAppointment } from '@academy/accounts';
import { EmailAddress, findNameProblem, findProblem, normalizeEmail } from '@academy/contracts';
import {
  isFolderInUse,
  Log,
  OperatorError,
  readEnvironment,
  readSettings,
} from '@academy/platform';
import { InvalidArgumentError } from 'commander';
import { resolve } from 'node:path';
import { withIdleService } from '../idle-service';
import { eachService } from './each-service';

const OUTCOMES: Record<AdminAppointment['outcome'], string> = {
  created: 'is a new admin.',
  recovered: 'is already an admin.',
  promoted: 'was a learner, and is now an admin.',
  reclaimed:
    'was a learner, and is now an admin. As the address was never verified, its password and sign-ins have been ended.',
};

const TWO_STEP_OUTCOMES = {
  reset:
    'Its two-step sign-in is now off: the authenticator app, passkeys and recovery codes are removed, and every device is signed out. Set it up again in the profile.',
  kept: 'Its two-step sign-in stays on. If that is lost, run this command again.',
};

export function emailAddress(text: string): string {
  const address = normalizeEmail(text);
  const problem = findProblem(EmailAddress, 'email', address);
  if (problem) throw new InvalidArgumentError(`${problem}.`);
  return address;
}

export function firstName(text: string): string {
  const name = text.trim();
  const problem = findNameProblem(name);
  if (problem) throw new InvalidArgumentError(`${problem}.`);
  return name;
}

export async function admin(address: string, { name }: { name: string }): Promise<void> {
  const { DATABASE_URL, DATA_DIR } = readSettings(readEnvironment());
  const folder = resolve(DATA_DIR);
  if (!DATABASE_URL && isFolderInUse(folder)) {
    throw new OperatorError(
      `The academy is running on ${folder}, and its embedded database has one user at a time.
Stop the academy, run this command again, start the academy, and then open the link.`,
    );
  }

  await eachService('accounts', async (db, service, settings) => {
    const { outcome, twoStep, link } = await withIdleService(
      service,
      { db, settings, log: Log.create(settings) },
      (app) => app.get(AdminAppointmentService).appoint(address, name),
    );

    if (!DATABASE_URL) console.log(`Data is kept in ${folder}`);
    console.log(`${address} ${OUTCOMES[outcome]}`);
    if (twoStep) console.log(TWO_STEP_OUTCOMES[twoStep]);
    console.log(`
${DATABASE_URL ? 'Open' : 'Start the academy, and open'} this link within an hour to choose a password.
It works once, and signs the account out everywhere else.

  ${link}
`);
  });
}
