import type { JWK } from 'jose';
import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity({ schema: 'progress', name: 'signing_keys' })
export class SigningKeyEntity {
  @PrimaryColumn('uuid') id!: string;
  /** Both halves of the key. */
  @Column('jsonb') jwk!: JWK;
}
