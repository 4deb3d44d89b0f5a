import type { Settings } from '@academy/platform';
import { unescape } from 'node:querystring';

const IN_PLAIN_WORDS: [RegExp, string][] = [
  [/ECONNREFUSED/, 'Nothing is listening at that address.'],
  [/ENOTFOUND|EAI_AGAIN/, 'The name of the host cannot be resolved.'],
  [/EHOSTUNREACH|ENETUNREACH/, 'There is no route to the host.'],
  [/ETIMEDOUT|No answer within|connection timeout|timed out/i, 'There was no answer in time.'],
  // PostgreSQL's, nodemailer's, Redis's and kafkajs's.
  [/28P01|EAUTH|WRONGPASS|NOAUTH|SASL/, 'The user name or password was refused, or is missing.'],
  [
    /WRONG_VERSION_NUMBER|wrong version number/,
    'TLS was asked for, and that port does not speak it.',
  ],
];

/** Why a check failed, in one line that holds no secret. */
export function describeFailure(error: unknown, settings: Settings): string {
  const chain = listCauses(error);
  const clues = chain.map(({ code, message }) => `${code} ${message}`).join(' ');
  const plain = IN_PLAIN_WORDS.find(([pattern]) => pattern.test(clues));
  if (plain) return plain[1];

  let text = chain.findLast(({ message }) => message)?.message ?? 'It failed for no given reason';
  for (const secret of secretsIn(settings)) text = text.replaceAll(secret, '***');
  return `${text
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .slice(0, 400)
    .replace(/[. ]+$/, '')}.`;
}

function listCauses(error: unknown, depth = 5): Partial<NodeJS.ErrnoException>[] {
  if (typeof error !== 'object' || error === null || depth === 0) return [];
  return [error, ...listCauses((error as Error).cause, depth - 1)];
}

/** The longest first, as one may hold another. */
function secretsIn(settings: Settings): string[] {
  return Object.entries(settings)
    .flatMap(([name, value]: [string, unknown]) => {
      if (typeof value !== 'string') return [];
      if (/(PASSWORD|SECRET|KEY)$/.test(name)) return [value];
      if (!name.endsWith('_URL') || !URL.canParse(value)) return [];

      const { password, searchParams } = new URL(value);
      const inQuery = [...searchParams].filter(([key]) => /pass|key|secret|token/i.test(key));
      return [value, password, unescape(password), ...inQuery.map(([, secret]) => secret)];
    })
    .filter(Boolean)
    .sort((a, b) => b.length - a.length);
}
