import { Column, Entity, PrimaryColumn } from 'typeorm';

@Entity({ schema: 'progress', name: 'deleted_modules' })
export class DeletedModuleEntity {
  @PrimaryColumn('text', { name: 'module_id' }) moduleId!: string;
  @Column('timestamptz', { name: 'deleted_at' }) deletedAt!: Date;
}
