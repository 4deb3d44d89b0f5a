import type { Settings } from '@academy/platform';
import { createSdkClient } from './openai-sdk';

/** The names of the endpoint's models, if its answer is such a list. A refusal is thrown. */
export async function listModels(settings: Settings): Promise<string[] | undefined> {
  const client = await createSdkClient(settings);
  // Anthropic's list is part of its own API, which has other headers than its compatible one.
  const headers =
    new URL(client.baseURL).host === 'api.anthropic.com'
      ? {
          authorization: null,
          'x-api-key': settings.LLM_API_KEY,
          'anthropic-version': '2023-06-01',
        }
      : {};
  const response = await client.get('/models', { headers }).asResponse();
  const body = (await response.json().catch(() => null)) as { data?: unknown } | null;
  if (!Array.isArray(body?.data)) return undefined;
  return body.data.map((each: { id?: unknown } | null) => String(each?.id));
}
