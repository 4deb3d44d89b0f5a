import type { Tool } from '@academy/api-types';
import { Link, type LinkProps } from 'react-router-dom';
import { usePathInCourse } from '../course/current-course';

/** One of the academy's own tools opens in place, and another maker's in a new window. */
export function ToolLink({ tool, children, ...rest }: { tool: Tool } & Omit<LinkProps, 'to'>) {
  const inCourse = usePathInCourse();
  const elsewhere = tool.isExternal && { target: '_blank', rel: 'noopener noreferrer' };

  return (
    <Link {...rest} {...elsewhere} to={tool.isExternal ? tool.url : inCourse(tool.url)}>
      {children} {elsewhere && <span className="sr-only">(opens in a new window)</span>}
    </Link>
  );
}
