import { readEnvFile, readEnvironment } from '@academy/platform';
import { runChecks } from '../doctor/run-checks';
import { report } from '../doctor/report';

export async function doctor(): Promise<void> {
  const results = await runChecks(readEnvironment(), { namesInFile: Object.keys(readEnvFile()) });
  const isFaulty = results.some(({ status }) => status === 'fault');
  // A server that never answered still has a socket open, which would keep the process alive.
  process.stdout.write(report(results), () => process.exit(isFaulty ? 1 : 0));
}
