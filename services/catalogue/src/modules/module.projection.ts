import type { Module, ModuleOutline, ModuleVersion } from '@academy/contracts';
import type { Projection } from '@academy/event-sourcing';
import type { Database } from '@academy/platform';
import { Column, Entity, PrimaryColumn } from 'typeorm';
import { outlineOf } from './module.view';

/** What lists need of each module. The whole of one is the last event of its stream. */
@Entity({ schema: 'catalogue', name: 'modules' })
export class ModuleRow {
  @PrimaryColumn('text') id!: string;
  @Column('text') status!: Module['status'];
  @Column('integer', { name: 'module_number' }) moduleNumber!: number;
  @Column({ type: 'timestamptz', name: 'created_at', update: false }) createdAt!: Date;
  @Column('jsonb') outline!: ModuleOutline;
}

function save({ data: { module }, time }: { data: ModuleVersion; time: string }, db: Database) {
  const { id, status, moduleNumber } = module;
  const outline = outlineOf(module);
  const row = { id, status, moduleNumber, createdAt: time, outline };
  return db.repository(ModuleRow).upsert(row, ['id']);
}

export const moduleRows: Projection = {
  name: 'modules',
  version: 1,
  tables: ['catalogue.modules'],
  on: {
    'academy.catalogue.module-published.v1': save,
    'academy.catalogue.module-drafted.v1': save,
    'academy.catalogue.module-deleted.v1': ({ data }, db) =>
      db.repository(ModuleRow).delete(data.moduleId),
  },
};
