import { Entity, PrimaryColumn } from 'typeorm';

@Entity({ schema: 'progress', name: 'revocations' })
export class RevocationEntity {
  @PrimaryColumn('uuid', { name: 'certificate_id' }) certificateId!: string;
}
