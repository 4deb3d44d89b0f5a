import type { MentorMessage } from '@academy/api-types';
import { BookOpen, ExternalLink, Lock, Wrench, type LucideIcon } from 'lucide-react';
import { Link } from 'react-router-dom';
import { passagePath } from '../../../shared/course/passage-path';
import { detectDirection } from '../../../shared/lib/direction';
import { ToolLink } from '../../../shared/resources/tool-link';

const LIST = 'mt-3 divide-y overflow-hidden rounded-control border';
const ROW = 'flex min-h-11 items-center gap-2.5 px-3 py-1.5 -outline-offset-2 hover:bg-sunken';

export function AnswerLinks({ answer: { citations, tools } }: { answer: MentorMessage }) {
  return (
    <>
      {tools.length > 0 && (
        <ul aria-label="Tools" className={LIST}>
          {tools.map((tool) => (
            <li key={tool.id}>
              <ToolLink tool={tool} className={ROW}>
                <Row
                  icon={tool.isExternal ? ExternalLink : Wrench}
                  title={tool.name}
                  detail={tool.isExternal ? 'Open Tool' : 'Use Tool'}
                />
              </ToolLink>
            </li>
          ))}
        </ul>
      )}
      {citations.length > 0 && (
        <ul aria-label="Sources" className={LIST}>
          {citations.map(({ title, moduleTitle, locked, ...place }) => (
            <li key={passagePath(place)}>
              <Link to={passagePath(place)} className={ROW}>
                <Row
                  icon={locked ? Lock : BookOpen}
                  title={title}
                  detail={locked ? `${moduleTitle} · Locked` : moduleTitle}
                />
              </Link>
            </li>
          ))}
        </ul>
      )}
    </>
  );
}

function Row({ icon: Icon, title, detail }: { icon: LucideIcon; title: string; detail: string }) {
  return (
    <>
      <Icon className="size-4 shrink-0 text-muted" />
      <span className="min-w-0">
        <span dir={detectDirection(title)} className="block text-sm font-medium text-brand-ink">
          {title}
        </span>{' '}
        <span dir={detectDirection(detail)} className="block text-xs text-muted">
          {detail}
        </span>
      </span>
    </>
  );
}
