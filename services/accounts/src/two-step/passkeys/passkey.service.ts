import {
  notFound,
  type Actor,
  type InputOf,
  type NewPasskey,
  type PasskeyCreationOptions,
  type PasskeyRequestOptions,
  type PasswordProof,
  type RecoveryCodes,
  type RequestContext,
  type SignedIn,
} from '@academy/contracts';
import { AcademyName, Database, LiveUpdatesService, newToken, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { randomUUID } from 'node:crypto';
import { CHALLENGE_LIFETIME_MS, ChallengeRepository } from '../../challenges/challenge.repository';
import { SignInService } from '../../sign-in/sign-in.service';
import { requireRoomForPasskey } from '../two-step.decider';
import { setupExpired, signInExpired } from '../two-step.errors';
import { TwoStepService } from '../two-step.service';
import { firstStepRequired, passkeyExists, unknownPasskey } from './passkey.errors';
import { PasskeyRepository } from './passkey.repository';
import { ALGORITHMS, getRelyingParty } from './relying-party';

/** Its library is slow to load, and many academies never need it. */
const loadWebAuthn = () => import('./webauthn');

@Injectable()
export class PasskeyService {
  constructor(
    private readonly db: Database,
    private readonly twoStep: TwoStepService,
    private readonly signIns: SignInService,
    private readonly passkeys: PasskeyRepository,
    private readonly challenges: ChallengeRepository,
    private readonly academyName: AcademyName,
    private readonly live: LiveUpdatesService,
    private readonly settings: Settings,
  ) {}

  async beginSetup(proof: PasswordProof, userId: string): Promise<PasskeyCreationOptions> {
    const party = getRelyingParty(this.settings);

    return this.twoStep.beginSetup(userId, proof, async (account) => {
      const credentialIds = await this.passkeys.listCredentialIds(userId);
      // Now, before a device stores a passkey that the academy would refuse.
      requireRoomForPasskey(credentialIds.length);
      const challenge = newToken();
      await this.challenges.save('passkey-setup', challenge, { userId });

      return {
        challenge,
        rp: { id: party.id, name: await this.academyName.read() },
        user: {
          id: Buffer.from(userId).toString('base64url'),
          name: account.formerEmail ?? account.email,
          displayName: [account.firstName, account.lastName].filter(Boolean).join(' '),
        },
        pubKeyCredParams: ALGORITHMS.map((alg) => ({ type: 'public-key', alg })),
        excludeCredentials: credentialIds.map((id) => ({ type: 'public-key', id })),
        authenticatorSelection: {
          residentKey: 'required',
          requireResidentKey: true,
          userVerification: 'required',
        },
        attestation: 'none',
        timeout: CHALLENGE_LIFETIME_MS['passkey-setup'],
      };
    });
  }

  async add(input: NewPasskey, context: RequestContext<Actor>): Promise<RecoveryCodes> {
    const userId = context.actor.id;
    const party = getRelyingParty(this.settings);
    const { verifyRegistration } = await loadWebAuthn();
    const { challenge, credential } = await verifyRegistration(input, party);

    return this.db.transaction(async () => {
      await this.db.lock(userId);
      const setup = await this.challenges.take('passkey-setup', challenge);
      if (setup?.userId !== userId) throw setupExpired();

      const id = randomUUID();
      const codes = await this.twoStep.addFactor({ factorId: id, kind: 'passkey' }, context);
      const passkey = { ...credential, id, userId, name: input.name, host: party.id };
      if (!(await this.passkeys.create(passkey))) throw passkeyExists();
      return codes;
    });
  }

  async rename(passkeyId: string, name: string, userId: string): Promise<void> {
    if (!(await this.passkeys.rename(passkeyId, userId, name))) throw notFound('Passkey');
    this.live.notify(userId, { type: 'account' });
  }

  /** It names no credential, so it tells a stranger nothing about any account. */
  async beginSignIn(): Promise<PasskeyRequestOptions> {
    const { id: rpId } = getRelyingParty(this.settings);
    const challenge = newToken();
    await this.challenges.save('passkey-sign-in', challenge);
    const timeout = CHALLENGE_LIFETIME_MS['passkey-sign-in'];
    return { challenge, rpId, userVerification: 'required', timeout };
  }

  async signIn(input: InputOf<'accounts.sign-in-with-passkey'>): Promise<SignedIn> {
    const party = getRelyingParty(this.settings);
    const passkey = await this.passkeys.findByCredential(input.credentialId);
    if (!passkey) throw unknownPasskey();
    const { verifyAssertion } = await loadWebAuthn();
    const { challenge, counter } = await verifyAssertion(input, passkey, party);
    if (!(await this.challenges.take('passkey-sign-in', challenge))) throw signInExpired();

    const { id, userId, isInDoubt } = passkey;
    return this.db.transaction(async () => {
      await this.db.lock(userId);
      const firstStep = await this.challenges.take('second-step', input.pendingToken);
      if (isInDoubt && firstStep?.userId !== userId) throw firstStepRequired();
      if (!(await this.passkeys.markUsed(id, counter))) throw unknownPasskey();
      return this.signIns.beginAfterSecondStep(userId, input);
    });
  }
}
