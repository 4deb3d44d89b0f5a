import { withoutSecrets, type Settings } from '@academy/platform';
import { withoutEchoes } from './echoes';
import type { ProviderError } from './openai-sdk';

const MAX_LENGTH = 400;
/** A provider repeats a wrong key with its middle starred out. */
const PART_OF_KEY = /\S*\*{3}\S*/g;

/** Why a call failed, in one line for the operator. It holds no key, and nothing of `learnerText`. */
export function failureReason(
  refusal: ProviderError,
  settings: Settings,
  learnerText = '',
): string {
  const { LLM_API_KEY = '', LLM_BASE_URL = '' } = settings;
  const { password, searchParams } = new URL(LLM_BASE_URL);
  const inQuery = [...searchParams].filter(([name]) => /key|token|secret|code/i.test(name));
  const secrets = [LLM_API_KEY, password, ...inQuery.map(([, value]) => value)];

  const { message } = withoutSecrets(explain(refusal).slice(0, 10 * MAX_LENGTH), secrets);
  const safe = withoutEchoes(message.replace(PART_OF_KEY, '***'), learnerText);
  const line = safe
    .replace(/[\s\p{Cc}]+/gu, ' ')
    .trim()
    .slice(0, MAX_LENGTH)
    .toWellFormed();
  return refusal.status ? `Status ${refusal.status}: ${line}` : line;
}

function explain({ status, code, error, message = '', cause }: ProviderError): string {
  if (error)
    return [typeof code === 'string' && `[${code}]`, extractReason(error)]
      .filter(Boolean)
      .join(' ');
  if (status)
    return message.includes('<') ? 'The answer was a web page.' : message.replace(/^\d+ /, '');
  // Each of the library, `fetch` and the socket wraps the error of the next.
  if (cause) return explain(cause);
  return message || String(code);
}

/** Only the fields that hold the reason. Others, such as `input`, repeat the request. */
function extractReason(error: unknown): string {
  if (typeof error === 'string') return error;
  if (Array.isArray(error)) return error.map(extractReason).join('; ');
  if (typeof error !== 'object' || error === null) return '';

  const { message, detail, msg, loc } = error as Record<string, unknown>;
  const reason = extractReason(message ?? detail ?? msg);
  return Array.isArray(loc) ? `${loc.join('.')}: ${reason}` : reason;
}
