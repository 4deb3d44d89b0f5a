import { mayExposePassword, SmtpClient } from '@academy/platform';
import { fault, getHost, ok, warning, type Check } from './check';

export const smtp: Check = {
  subject: 'Mail',
  reads: ['SMTP_URL', 'SMTP_CA_FILE'],
  remedy: 'Check SMTP_URL: smtp:// for port 587, smtps:// for 465, and a percent-encoded password.',
  async run({ SMTP_URL, SMTP_CA_FILE }) {
    if (!SMTP_URL) return [];

    try {
      await new SmtpClient(SMTP_URL, SMTP_CA_FILE).verify();
    } catch (error) {
      // The server's words say more than that a password was refused, such as that it needs another kind.
      const { code, message } = error as NodeJS.ErrnoException;
      if (code === 'EAUTH') return [fault(message, this.remedy)];
      throw error;
    }
    const findings = [ok(`${getHost(SMTP_URL)} lets the academy in. No mail was sent.`)];
    if (mayExposePassword(SMTP_URL)) {
      const remedy =
        'Unless the network is your own, take requireTLS and ignoreTLS out of SMTP_URL.';
      findings.push(warning('SMTP_URL lets the password be sent in plain text.', remedy));
    }
    return findings;
  },
};
