import { doneFinding, todoFinding, type MailSetup } from '@academy/contracts';

export const checkMailSetup = ({ server, from }: MailSetup) =>
  server
    ? doneFinding(`Sent through ${server}, from ${from}. Send a test to see that it arrives.`)
    : todoFinding(
        'Mail is written to files, so nobody gets a receipt or a password reset.',
        'Set SMTP_URL and MAIL_FROM, restart, and send a test.',
      );
