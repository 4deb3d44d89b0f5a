import type { LineNote } from '@academy/contracts';

/** A fault that stops a file from being read any further. */
export class UnreadableFileError extends Error implements LineNote {
  constructor(
    readonly line: number | null,
    message: string,
    readonly file?: string,
  ) {
    super(message);
  }
}

/** For a `catch`: the fault as a problem to report. Any other error is thrown on. */
export function problemIn(error: unknown): LineNote {
  if (!(error instanceof UnreadableFileError)) throw error;
  const { file, line, message } = error;
  return { ...(file && { file }), line, message };
}
