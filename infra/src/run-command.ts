import { OperatorError } from '@academy/platform';

/** Ends a command's failure with exit code 1: as one line if the operator can mend it. */
export async function runCommand(command: () => Promise<unknown>): Promise<void> {
  try {
    await command();
  } catch (error) {
    console.error(error instanceof OperatorError ? error.message : error);
    process.exitCode = 1;
  }
}
