import type { SecondStep, TwoStepStatus } from '@academy/contracts';

/** The ways in which an account's owner can pass the second step. */
export function describeSecondStep(status: TwoStepStatus): SecondStep {
  const { authenticator, passkeys, recoveryCodesLeft } = status;
  const hasWorkingPasskey = passkeys.some(({ formerHost }) => formerHost === null);

  const methods: SecondStep['methods'] = [];
  if (authenticator) methods.push('authenticator');
  if (hasWorkingPasskey) methods.push('passkey');
  if (recoveryCodesLeft > 0) methods.push('recovery-code');

  const formerHost = passkeys.at(-1)?.formerHost;
  return formerHost && !hasWorkingPasskey ? { methods, formerHost } : { methods };
}
