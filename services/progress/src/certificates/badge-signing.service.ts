import { notFound, type SigningKey } from '@academy/contracts';
import { Database, Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { exportJWK, generateKeyPair, SignJWT, type JWK, type JWTPayload } from 'jose';
import { randomUUID } from 'node:crypto';

const ALGORITHM = 'RS256';

interface Key {
  id: string;
  jwk: JWK;
}

/** The key is made when it is first needed, and is kept in the database for all replicas. */
@Injectable()
export class Signer {
  constructor(
    private readonly db: Database,
    private readonly settings: Settings,
  ) {}

  async sign(claims: JWTPayload): Promise<string> {
    const { id, jwk } = (await this.keys())[0] ?? (await this.makeKey());
    return new SignJWT(claims)
      .setProtectedHeader({ alg: ALGORITHM, typ: 'JWT', kid: this.addressOf(id) })
      .sign(jwk);
  }

  async publicKey(id: string): Promise<SigningKey> {
    const key = (await this.keys()).find((each) => each.id === id);
    if (!key) throw notFound('Key');
    const { kty, n, e } = key.jwk;
    return { kty, n, e, alg: ALGORITHM, use: 'sig', kid: this.addressOf(id) };
  }

  private addressOf(id: string): string {
    return `${this.settings.address}/api/signing-keys/${id}`;
  }

  private keys(): Promise<Key[]> {
    return this.db.query<Key>('select id, jwk from progress.signing_keys order by id');
  }

  /** Two replicas may each make one. Both are published, so that does no harm. */
  private async makeKey(): Promise<Key> {
    const { privateKey } = await generateKeyPair(ALGORITHM, { extractable: true });
    const key = { id: randomUUID(), jwk: await exportJWK(privateKey) };
    await this.db.query('insert into progress.signing_keys values ($1, $2)', [key.id, key.jwk]);
    return key;
  }
}
