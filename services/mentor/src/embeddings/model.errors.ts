/** Why there is no embedding model, and what the operator can do about it. */
export class ModelError extends Error {
  constructor(
    reason: string,
    readonly advice: string,
  ) {
    super(reason);
  }
}

/** An error's code, or else the start of its message. */
export function describeError(error: unknown): string {
  const { code, message } = error as NodeJS.ErrnoException;
  return typeof code === 'string' ? code : firstLine(message);
}

export const firstLine = (message: string) =>
  (message.split('\n')[0] ?? '').slice(0, 300).replace(/\.$/, '');

export const toModelError = (error: unknown) =>
  error instanceof ModelError
    ? error
    : new ModelError(
        `The model could not be opened (${describeError(error)}).`,
        'Check EMBEDDING_MODEL, and that the academy may read its files.',
      );

export const unusableModel = (why: string) =>
  new ModelError(
    `The model cannot be used: ${why}.`,
    'Set EMBEDDING_MODEL to a sentence-embedding model in ONNX format.',
  );

export const missingRuntime = (why: string) =>
  new ModelError(
    `The model’s runtime, onnxruntime-node, cannot be loaded: ${why}.`,
    'Install the academy with its optional dependencies, on Windows, Apple silicon or a Linux with glibc. Elsewhere, set EMBEDDING_MODEL=off.',
  );
