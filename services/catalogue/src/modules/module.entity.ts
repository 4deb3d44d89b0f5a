import type { Module, ModuleOutline } from '@academy/contracts';
import { Column, Entity, Index, PrimaryColumn } from 'typeorm';

/** What lists need of each module. The whole of one is the last event of its stream. */
@Entity({ schema: 'catalogue', name: 'modules' })
export class ModuleEntity {
  @PrimaryColumn('text') id!: string;
  @Index('modules_by_course')
  @Column('text', { name: 'course_id', default: 'main' })
  courseId!: string;
  @Column('text') status!: Module['status'];
  @Column('integer', { name: 'module_number' }) moduleNumber!: number;
  @Column({ type: 'timestamptz', name: 'created_at', update: false }) createdAt!: Date;
  @Column('jsonb') outline!: ModuleOutline;
}
