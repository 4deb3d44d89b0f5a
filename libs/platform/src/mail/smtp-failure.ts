import { unescape } from 'node:querystring';
import { withoutSecrets } from '../jobs/redaction';
import { IsolatedFailure, PermanentFailure } from '../jobs/job.queue';
import { isUnknownAuthority } from '../settings/certificates';

/** As nodemailer throws it. */
export interface SmtpError extends Error {
  code?: string;
  command?: string;
  responseCode?: number;
}

/** The enhanced codes of RFC 3463 and 7505 for a mailbox or domain that takes no mail. */
const ABOUT_RECIPIENT = /\b5\.1\.(?:1|2|3|6|10)\b/;

/** The same for now, as Postfix has it for a mistyped domain; a full mailbox; and greylisting. */
const DEFERS_RECIPIENT = /\b4\.(?:1\.[1236]|2\.[012])\b|gr[ae]y.?list/i;

/**
 * Postfix and Exim hold back what they have against the client or the sender until the recipient is
 * named. Such a reply would meet every message, and ends when the operator mends it or a limit passes.
 */
const ABOUT_SENDER = [
  /\b5\.(?:1\.[78]|4\.5|7\.8)\b/,
  /authenticat|\bauth\b|\bsender\b|client host|\bhelo\b|\bSTARTTLS\b/i,
  /\brelay(?:ing)?\b.{0,30}\b(?:denied|not (?:permitted|allowed)|prohibited)|(?:to|not) relay\b/i,
  /\b(?:rate|sending|daily|hourly)\b.{0,20}\b(?:limit|quota)|ratelimit|too many/i,
];
const SIGN_IN_REPLIES = [530, 534, 535, 538];

const ADVICE: [RegExp, string][] = [
  [
    /upgrading connection with STARTTLS|required STARTTLS/,
    'The server offers no encryption, so nothing was sent to it. Use a port that has TLS. To allow plain text, even for the password, end SMTP_URL with ?requireTLS=false',
  ],
  [/wrong version number/i, 'That port does not start with TLS. Use smtp:// in SMTP_URL'],
  [/^Invalid login/, 'Check the user name and password in SMTP_URL, which are percent-encoded'],
];

/** The server's reason, fit for the log. It is permanent only if the recipient was refused for good. */
export function smtpFailure(error: SmtpError, smtpUrl: string, recipient = ''): Error {
  const reason = withoutSecrets(error, passwordsIn(smtpUrl)).message.replace(/\s+/g, ' ').trim();
  const said = withoutMailbox(reason, recipient);
  if (refusesRecipient(error, reason)) return new PermanentFailure(said);
  if (error.command === 'RCPT TO' && DEFERS_RECIPIENT.test(reason))
    return new IsolatedFailure(said);

  const advice = isUnknownAuthority(error)
    ? 'If the server has a private certificate authority, set SMTP_CA_FILE'
    : ADVICE.find(([pattern]) => pattern.test(error.message))?.[1];
  const message = advice ? `${said.replace(/\.$/, '')}. ${advice}.` : said;
  return Object.assign(new Error(message), { code: error.code });
}

/** `reason` has no addresses, whose words could be taken for the server's. */
function refusesRecipient({ command, responseCode = 0 }: SmtpError, reason: string): boolean {
  if (command !== 'RCPT TO' || responseCode < 500) return false;
  if (ABOUT_RECIPIENT.test(reason)) return true;
  return (
    !SIGN_IN_REPLIES.includes(responseCode) && !ABOUT_SENDER.some((words) => words.test(reason))
  );
}

/** Each form in which a server could quote it: as AUTH PLAIN and AUTH LOGIN send it, and as it is. */
function passwordsIn(smtpUrl: string): string[] {
  const url = new URL(smtpUrl);
  const user = unescape(url.username);
  const password = unescape(url.password);
  const base64 = (text: string) => Buffer.from(text).toString('base64');
  return password ? [base64(`\0${user}\0${password}`), base64(password), password] : [];
}

/** Some servers name an unknown user without the domain. */
function withoutMailbox(reason: string, recipient: string): string {
  const mailbox = recipient.split('@')[0]?.toLowerCase();
  return reason.replace(/[^\s<>":,;().]+(?:\.[^\s<>":,;().]+)*/g, (word) =>
    word.toLowerCase() === mailbox ? '[address]' : word,
  );
}
