import { isDiskFull, OperatorError } from '@academy/platform';

/** Ends a command's failure with exit code 1: as one line if the operator can mend it. */
export async function runCommand(command: () => Promise<unknown>): Promise<void> {
  try {
    await command();
  } catch (error) {
    console.error(explainError(error));
    process.exitCode = 1;
  }
}

function explainError(error: unknown): unknown {
  if (error instanceof OperatorError) return error.message;
  if (!isDiskFull(error)) return error;
  return `A write to disk failed: ${(error as Error).message}. Free some space, and run this again.`;
}
