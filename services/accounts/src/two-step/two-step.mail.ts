import type { FactorKind } from '@academy/contracts';
import { ACADEMY, type Message } from '@academy/platform';

/** Its recipient is the account's owner, and `address` is the academy's. */
export type TwoStepMail = (address: string) => Pick<Message, 'subject' | 'text'>;

const FACTORS: Record<FactorKind, string> = {
  authenticator: 'An authenticator app',
  passkey: 'A passkey',
};

const ifNotYou = (address: string) =>
  `If that was not you, choose a new password now, and tell the people who run the academy:

${address}/forgot-password`;

export const factorAddedMail =
  (kind: FactorKind, effect: 'turned-on' | 'replaced' | null): TwoStepMail =>
  (address) => {
    const sentences = [`${FACTORS[kind]} was just added to your ${ACADEMY} account.`];
    if (effect === 'replaced') sentences.push('The codes of your former app no longer work.');
    if (effect === 'turned-on') {
      sentences.push('Two-step sign-in is now on, and your other devices were signed out.');
    }
    return {
      subject: `${FACTORS[kind]} was added to your account`,
      text: `${sentences.join(' ')}\n\n${ifNotYou(address)}`,
    };
  };

export const factorRemovedMail =
  (kind: FactorKind, isStillOn: boolean): TwoStepMail =>
  (address) => ({
    subject: `${FACTORS[kind]} was removed from your account`,
    text: `${FACTORS[kind]} was just removed from your ${ACADEMY} account. Two-step sign-in is ${isStillOn ? 'still on' : 'now off'}.

${ifNotYou(address)}`,
  });

export const recoveryCodesRenewedMail: TwoStepMail = (address) => ({
  subject: 'You have new recovery codes',
  text: `New recovery codes were just made for your ${ACADEMY} account. The former ones no longer work.

${ifNotYou(address)}`,
});

export const recoveryCodeUsedMail =
  (codesLeft: number): TwoStepMail =>
  (address) => ({
    subject: 'A recovery code was used to sign in',
    text: `One of your recovery codes was just used to sign in to your ${ACADEMY} account. You have ${codesLeft || 'none'} left, and can make new ones in your profile.

If you have lost a device, sign it out there, and replace its authenticator app or passkey:

${address}/profile

${ifNotYou(address)}`,
  });

export const wrongCodesMail: TwoStepMail = (address) => ({
  subject: 'Someone is trying codes for your account',
  text: `Someone passed the first step of signing in to your ${ACADEMY} account, and then gave several wrong codes. They did not get in, but they may know your password.

${ifNotYou(address)}`,
});

export const twoStepResetMail: TwoStepMail = (address) => ({
  subject: 'Your two-step sign-in was reset',
  text: `An admin of ${ACADEMY} has turned off two-step sign-in for your account, and signed out your devices. Your authenticator app, passkeys and recovery codes no longer work.

Sign in, and set it up again in your profile:

${address}/profile

If you did not ask for this, tell the people who run the academy at once.`,
});

export const lockedOutMail: TwoStepMail = () => ({
  subject: 'Your two-step sign-in needs to be reset',
  text: `${ACADEMY} was restored from a backup, and your authenticator app, passkeys and recovery codes no longer work. To keep your account safe, your password alone does not open it.

Ask the people who run the academy to reset your two-step sign-in. You can then sign in, and set it up again.`,
});

const askToCheck =
  (whatChanged: string): TwoStepMail =>
  (address) => ({
    subject: 'Please check your two-step sign-in',
    text: `${ACADEMY} was restored from a backup. ${whatChanged}

Sign in, check that your profile lists only what you still use, and make new recovery codes:

${address}/profile

If you cannot sign in, ask the people who run the academy to reset your two-step sign-in.`,
  });

export const checkFactorsMail = askToCheck(
  'An authenticator app, a passkey or recovery codes that you added lately may no longer work.',
);

export const factorsInDoubtMail = askToCheck(
  'Your recovery codes no longer work, and a passkey will ask for your password once. An authenticator app or a passkey that you added lately may be lost. One that you removed or replaced lately may work again: if so, remove it now.',
);

export const twoStepOffMail: TwoStepMail = (address) => ({
  subject: 'Your two-step sign-in is off',
  text: `${ACADEMY} was restored from a backup, and your account now has no two-step sign-in. If you had turned it on lately, please set it up again:

${address}/profile`,
});
