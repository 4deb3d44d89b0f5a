import { conflict, notFound, type InputOf, type SigningKey } from '@academy/contracts';
import { Settings } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { exportJWK, generateKeyPair, SignJWT } from 'jose';
import { randomUUID } from 'node:crypto';
import { CertificateRepository } from './certificate.repository';
import { toOpenBadge } from './open-badge';
import { SigningKeyEntity } from './signing-key.entity';
import { SigningKeyRepository } from './signing-key.repository';

const ALGORITHM = 'RS256';

/** The key is made when it is first needed, and is kept in the database for all replicas. */
@Injectable()
export class BadgeSigningService {
  constructor(
    private readonly keys: SigningKeyRepository,
    private readonly certificates: CertificateRepository,
    private readonly settings: Settings,
  ) {}

  /** The learner's certificate as an Open Badge, in a signed JWT. */
  async signBadge(learnerId: string, names: InputOf<'progress.credential'>): Promise<string> {
    const certificate = await this.certificates.find(learnerId, names.courseId);
    if (!certificate) throw notFound('Certificate');
    if (certificate.revoked) throw conflict('revoked', 'This certificate has been revoked.');

    const [storedKey] = await this.keys.list();
    const { id, jwk } = storedKey ?? (await this.createKey());
    return new SignJWT(toOpenBadge(certificate, names, this.settings.address))
      .setProtectedHeader({ alg: ALGORITHM, typ: 'JWT', kid: this.keyAddress(id) })
      .sign(jwk);
  }

  async getPublicKey(id: string): Promise<SigningKey> {
    const key = (await this.keys.list()).find((each) => each.id === id);
    if (!key) throw notFound('Key');
    const { kty, n, e } = key.jwk;
    return { kty, n, e, alg: ALGORITHM, use: 'sig', kid: this.keyAddress(id) };
  }

  private keyAddress(id: string): string {
    return `${this.settings.address}/api/signing-keys/${id}`;
  }

  /** Two replicas may each make one. Both are published, so that does no harm. */
  private async createKey(): Promise<SigningKeyEntity> {
    const { privateKey } = await generateKeyPair(ALGORITHM, { extractable: true });
    const key = { id: randomUUID(), jwk: await exportJWK(privateKey) };
    await this.keys.create(key);
    return key;
  }
}
