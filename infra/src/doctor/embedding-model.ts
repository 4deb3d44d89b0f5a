import { inspectEmbeddingModel } from '@academy/mentor';
import { accessSync, constants } from 'node:fs';
import { ok, warning, type Check } from './check';
import { nearestThatExists } from './machine';

const WORDS_ALONE = 'The mentor searches by words alone.';

/** It finds no fault, since the mentor answers without the model too. */
export const embeddingModel: Check = {
  subject: 'Embeddings',
  reads: ['EMBEDDING_MODEL', 'EMBEDDING_MODEL_SHA256', 'HF_ENDPOINT', 'DATA_DIR'],
  remedy: 'Let this user write in DATA_DIR, or set EMBEDDING_MODEL to a folder with the model.',
  async run(settings) {
    const found = await inspectEmbeddingModel(settings);
    switch (found.state) {
      case 'off':
        return [ok(`EMBEDDING_MODEL is off. ${WORDS_ALONE}`)];
      case 'present':
        return [ok(`${found.folder} has ${found.weights}, with the SHA-256 ${found.sha256}.`)];
      case 'available':
        return canWrite(found.folder)
          ? [ok(`The academy will download ${settings.EMBEDDING_MODEL} from ${found.host}.`)]
          : [warning(`The model cannot be saved in ${found.folder}. ${WORDS_ALONE}`, this.remedy)];
      case 'failed':
        return [warning(`${found.error.message} ${WORDS_ALONE}`, found.error.advice)];
    }
  },
};

function canWrite(folder: string): boolean {
  try {
    accessSync(nearestThatExists(folder), constants.W_OK | constants.X_OK);
    return true;
  } catch {
    return false;
  }
}
