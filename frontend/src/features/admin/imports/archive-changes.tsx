import type { CourseChange, CourseImport } from '@academy/api-types';
import { formatQuantity } from '../../../shared/numbers/format';
import { PreviewTable } from './preview-table';

const KINDS: Record<CourseChange['kind'], string> = {
  course: 'Course details',
  module: 'Module',
  tool: 'Tool',
  'case-study': 'Case study',
  template: 'Template',
  text: 'Site text',
};

const EFFECTS = { added: 'Added', changed: 'Replaced', moved: 'Moved in its list' };

export const ArchiveChanges = ({ report: { changes, unchanged } }: { report: CourseImport }) => (
  <PreviewTable
    summary={
      changes.length === 0
        ? 'The course already has everything that is in this archive.'
        : `${formatQuantity(changes.length, 'change')}. ${formatQuantity(unchanged, 'item')} unchanged.`
    }
    headings={['Item', 'Will be']}
    rows={changes.map(({ kind, id, title, change }) => ({
      name: title,
      detail: kind === 'course' ? KINDS[kind] : `${KINDS[kind]} · ${id}`,
      effect: EFFECTS[change],
    }))}
  />
);
