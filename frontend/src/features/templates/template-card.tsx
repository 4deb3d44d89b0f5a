import type { Template } from '@academy/api-types';
import { Download, FileSpreadsheet, FileText, Lock } from 'lucide-react';
import { useId } from 'react';
import { apiUrl } from '../../shared/api/api-url';
import { detectDirection } from '../../shared/lib/direction';
import { buttonClass } from '../../shared/ui/button';
import { IconTile } from '../../shared/ui/icon-tile';

const SHEETS = ['CSV', 'XLSX', 'ODS'];

const fileSize = (bytes: number) =>
  bytes < 1e6 ? `${Math.max(1, Math.round(bytes / 1e3))} kB` : `${(bytes / 1e6).toFixed(1)} MB`;

export function TemplateCard({ template }: { template: Template }) {
  const titleId = useId();
  const kind = /\.(\w+)$/.exec(template.fileName)?.[1]?.toUpperCase() ?? 'File';
  const isSheet = SHEETS.includes(kind);

  return (
    <article aria-labelledby={titleId} className="card flex flex-col gap-3 p-5">
      <div className="flex items-center gap-3">
        <IconTile
          icon={isSheet ? FileSpreadsheet : FileText}
          tone={isSheet ? 'success' : 'brand'}
        />
        <div className="min-w-0">
          <h2 dir={detectDirection(template.title)} id={titleId} className="leading-snug">
            {template.title}
          </h2>
          <p className="text-xs text-muted">
            {kind} · {fileSize(template.size)}
          </p>
        </div>
      </div>
      <p dir={detectDirection(template.description)} className="flex-1 text-sm/relaxed text-muted">
        {template.description}
      </p>
      {template.locked ? (
        <p className="flex min-h-9 items-center gap-1.5 text-sm font-medium text-muted">
          <Lock className="size-4" />
          {template.lockReason === 'earlier_module_required'
            ? 'Opens with its module'
            : 'Part of the full course'}
        </p>
      ) : (
        <a
          href={apiUrl.get('/api/templates/{id}/file', { path: { id: template.id } })}
          download={template.fileName}
          aria-describedby={titleId}
          className={buttonClass({ variant: 'secondary', size: 'small', className: 'self-start' })}
        >
          <Download /> Download
        </a>
      )}
    </article>
  );
}
