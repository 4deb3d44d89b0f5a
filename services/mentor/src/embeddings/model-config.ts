import { readJson, type ModelFiles } from './model-files';
import { ModelError } from './model.errors';

/** How a model was trained to be used. */
export interface ModelConfig {
  /** How the tokens' vectors become one: by their mean, or by taking the first. */
  pooling: 'mean' | 'cls';
  maxTokens: number;
  queryPrefix: string;
  passagePrefix: string;
}

/** For a model that does not say. Few were trained on more, and memory grows with the square. */
const USUAL_MAX_TOKENS = 256;

export async function readModelConfig(
  files: ModelFiles,
  overrides: Partial<ModelConfig> = {},
): Promise<ModelConfig> {
  const { prompts } = await readJson<{ prompts: Record<string, string> | null }>(
    files,
    'config_sentence_transformers.json',
  );
  return {
    pooling: overrides.pooling ?? (await readPooling(files)),
    maxTokens: await readMaxTokens(files, overrides.maxTokens),
    queryPrefix: overrides.queryPrefix ?? prompts?.query ?? '',
    passagePrefix: overrides.passagePrefix ?? prompts?.passage ?? prompts?.document ?? '',
  };
}

async function readPooling(files: ModelFiles): Promise<ModelConfig['pooling']> {
  const config = await readJson<Record<string, unknown>>(files, '1_Pooling/config.json');
  const flags = Object.keys(config).filter(
    (key) => key.startsWith('pooling_mode_') && config[key] === true,
  );
  const mode = typeof config.pooling_mode === 'string' ? config.pooling_mode : flags.join(' and ');
  if (['', 'mean', 'pooling_mode_mean_tokens'].includes(mode)) return 'mean';
  if (['cls', 'pooling_mode_cls_token'].includes(mode)) return 'cls';

  throw new ModelError(
    `The model asks for a kind of pooling that the academy lacks (${mode}).`,
    'Choose another EMBEDDING_MODEL, or set EMBEDDING_POOLING to mean or cls.',
  );
}

/** Never more than the model has positions for, whatever is asked. */
async function readMaxTokens(files: ModelFiles, asked?: number): Promise<number> {
  const read = async (file: string, key: string) => {
    const value = (await readJson<Record<string, unknown>>(files, file))[key];
    return typeof value === 'number' && value > 2 ? value : undefined;
  };
  return Math.min(
    asked ?? (await read('sentence_bert_config.json', 'max_seq_length')) ?? USUAL_MAX_TOKENS,
    (await read('tokenizer_config.json', 'model_max_length')) ?? Infinity,
    (await read('config.json', 'max_position_embeddings')) ?? Infinity,
  );
}
