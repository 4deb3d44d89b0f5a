import { listModels, modelFailureReason, type ProviderError } from '@academy/mentor';
import type { Settings } from '@academy/platform';
import { fault, getHost, ok, warning, type Check, type Finding } from './check';

export const model: Check = {
  subject: 'Model',
  reads: ['LLM_BASE_URL', 'LLM_MODEL', 'LLM_API_KEY'],
  remedy: 'Start the endpoint, and check LLM_BASE_URL, which usually ends in /v1.',
  async run(settings) {
    const { LLM_BASE_URL, LLM_MODEL = '' } = settings;
    if (!LLM_BASE_URL) return [];
    const host = getHost(LLM_BASE_URL);

    let names;
    try {
      // Asking it a question would cost money.
      names = await listModels(settings);
    } catch (error) {
      if (!(error as ProviderError).status) throw error;
      return [refused(host, error as ProviderError, settings)];
    }
    if (!names) return [warning(`${host} gives no list of models.`, this.remedy)];

    // Ollama lists a name with its tag, and Gemini with a prefix.
    const spellings = [LLM_MODEL, `${LLM_MODEL}:latest`, `models/${LLM_MODEL}`];
    if (names.some((name) => spellings.includes(name))) return [ok(`${host} has ${LLM_MODEL}.`)];
    const remedy =
      "Set LLM_MODEL to one that it lists, or install the model there. Azure lists no deployment's name.";
    return [warning(`${host} does not list ${LLM_MODEL}.`, remedy)];
  },
};

function refused(host: string, refusal: ProviderError, settings: Settings): Finding {
  const { status = 0 } = refusal;
  const reason = modelFailureReason(refusal, settings);
  // Gemini answers a wrong key with 400.
  if (status === 401 || status === 403 || (status === 400 && /api.key/i.test(reason))) {
    return fault(`${host} refuses the key. ${reason}`, 'Set LLM_API_KEY to a key that it accepts.');
  }
  if (status >= 500) return fault(`${host} is failing. ${reason}`, model.remedy);
  return warning(`${host} gives no list of models. ${reason}`, model.remedy);
}
