import type { Module, ModuleVersion } from '@academy/contracts';
import { Column, Entity, PrimaryColumn } from 'typeorm';

/** A line of a module's history. The whole of a version is the event with its number. */
@Entity({ schema: 'catalogue', name: 'module_versions' })
export class ModuleVersionEntity {
  @PrimaryColumn('text', { name: 'module_id' }) moduleId!: string;
  @PrimaryColumn('integer') version!: number;
  @Column('timestamptz', { name: 'saved_at' }) savedAt!: Date;
  @Column('uuid', { name: 'editor_id', nullable: true }) editorId!: string | null;
  @Column('text') author!: ModuleVersion['author'];
  @Column('text') status!: Module['status'];
  @Column('text') title!: string;
}
