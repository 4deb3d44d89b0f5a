import type {
  AuthenticatorSetup,
  NewPasskey,
  PasskeyAssertion,
  PasskeyCreationOptions,
  PasskeyRequestOptions,
  RecoveryCodes,
} from '@academy/contracts';
import { createHash, generateKeyPairSync, randomBytes, sign } from 'node:crypto';
import { TOTP } from 'otpauth';
import type { Test } from 'supertest';
import { Client, PASSWORD, readBody } from './client';

/** What an authenticator app with this key shows at that time. */
export const codeAt = (secret: string, time: Date | number) =>
  new TOTP({ secret }).generate({ timestamp: Number(time) });

export async function addAuthenticator(client: Client, now: Date, currentPassword = PASSWORD) {
  const { secret } = await readBody<AuthenticatorSetup>(
    client.post('/api/profile/two-step/authenticator-setup', { currentPassword }),
  );
  const { recoveryCodes } = await readBody<RecoveryCodes>(
    client.post('/api/profile/two-step/authenticator', { code: codeAt(secret, now) }),
  );
  return { secret, recoveryCodes };
}

/** A browser that has sent this first step, and has been asked for the second. */
export async function afterFirstStep(url: string, firstStep: Test): Promise<Client> {
  const response = await firstStep;
  if ((response.body as { code?: string }).code !== 'second_step_required') {
    throw new Error(`No second step was asked for: ${response.status} ${response.text}`);
  }
  const cookie = response.get('Set-Cookie')?.map((header) => header.split(';')[0]);
  return Object.assign(new Client(url), { cookie: cookie?.join('; ') ?? '' });
}

export const afterPassword = (url: string, email: string, password = PASSWORD) =>
  afterFirstStep(url, new Client(url).post('/api/auth/login', { email, password }));

const hash = (data: string | Buffer) => createHash('sha256').update(data).digest();
const hex = (text: string) => Buffer.from(text, 'hex');

const FLAGS = { present: 0x01, verified: 0x04, hasCredential: 0x40 };

interface Ceremony {
  origin?: string;
  isUserVerified?: boolean;
}

/** An ES256 passkey that, like those which are synced between devices, counts no signatures. */
export class FakePasskey {
  private readonly id = randomBytes(16);
  private readonly keys = generateKeyPairSync('ec', { namedCurve: 'P-256' });

  constructor(private readonly origin: string) {}

  /** Adds itself to the account. */
  async addTo(client: Client, name = 'Laptop'): Promise<RecoveryCodes> {
    const options = await readBody<PasskeyCreationOptions>(
      client.post('/api/profile/two-step/passkey-options', { currentPassword: PASSWORD }),
    );
    return readBody(client.post('/api/profile/two-step/passkeys', this.create(options, name)));
  }

  create({ challenge, rp }: PasskeyCreationOptions, name: string): NewPasskey {
    const { x = '', y = '' } = this.keys.publicKey.export({ format: 'jwk' });
    const authenticatorData = Buffer.concat([
      hash(rp.id),
      Buffer.from([FLAGS.present | FLAGS.verified | FLAGS.hasCredential]),
      // No counter, and no model.
      Buffer.alloc(20),
      Buffer.from([0, this.id.length]),
      this.id,
      // The key in CBOR: {1: 2, 3: -7, -1: 1, -2: x, -3: y}.
      hex('a5010203262001215820'),
      Buffer.from(x, 'base64url'),
      hex('225820'),
      Buffer.from(y, 'base64url'),
    ]);
    const attestation = Buffer.concat([
      // In CBOR: {fmt: 'none', attStmt: {}, authData}.
      hex('a363666d74646e6f6e656761747453746d74a068617574684461746158'),
      Buffer.from([authenticatorData.length]),
      authenticatorData,
    ]);
    const clientData = JSON.stringify({ type: 'webauthn.create', challenge, origin: this.origin });

    return {
      name,
      credentialId: this.id.toString('base64url'),
      clientDataJSON: Buffer.from(clientData).toString('base64url'),
      attestationObject: attestation.toString('base64url'),
    };
  }

  /** Asks for a challenge, and signs it. */
  async assert(client: Client, ceremony: Ceremony = {}): Promise<PasskeyAssertion> {
    const { origin = this.origin, isUserVerified = true } = ceremony;
    const { challenge, rpId } = await readBody<PasskeyRequestOptions>(
      client.post('/api/auth/passkey-options'),
    );
    const flags = FLAGS.present | (isUserVerified ? FLAGS.verified : 0);
    const authenticatorData = Buffer.concat([hash(rpId), Buffer.from([flags, 0, 0, 0, 0])]);
    const clientData = JSON.stringify({ type: 'webauthn.get', challenge, origin });
    const signed = Buffer.concat([authenticatorData, hash(clientData)]);

    return {
      credentialId: this.id.toString('base64url'),
      clientDataJSON: Buffer.from(clientData).toString('base64url'),
      authenticatorData: authenticatorData.toString('base64url'),
      signature: sign('sha256', signed, this.keys.privateKey).toString('base64url'),
    };
  }
}
