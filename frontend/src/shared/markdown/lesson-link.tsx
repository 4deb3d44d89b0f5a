import type { ComponentProps, MouseEvent } from 'react';
import type { UrlTransform } from 'react-markdown';
import { isLocalPath } from '../lib/paths';
import { scrollToFragment } from './scroll-to-fragment';

const isExternal = (address: string) => /^https?:\/\//i.test(address);

/**
 * Lets through http(s) addresses and paths on this site. A link may also lead to a place on this
 * page, a mailbox or a telephone, and a picture may be written into the text.
 */
export const safeAddress: UrlTransform = (address, attribute, { tagName }) => {
  const isLink = attribute === 'href' && /^(#|mailto:|tel:|sms:)/i.test(address);
  const isPicture = tagName === 'img' && /^data:image\//i.test(address);
  return isExternal(address) || isLocalPath(address) || isLink || isPicture ? address : undefined;
};

/** A preview must not change the back office's address, and may be one of several with this id. */
function followWithinPage(event: MouseEvent<HTMLAnchorElement>) {
  const link = event.currentTarget;
  if (!link.closest('dialog, [role="dialog"], form')) return;
  event.preventDefault();
  scrollToFragment(link.closest('.lesson'), link.hash);
}

/** A plain anchor even for a local path, which may be a file and not a screen. */
export function LessonLink({ href, id, title, children, ...others }: ComponentProps<'a'>) {
  if (!href) return id ? <span id={id}>{children}</span> : children;

  const elsewhere = isExternal(href) && { target: '_blank', rel: 'noopener noreferrer' };
  return (
    <a
      href={href}
      id={id}
      title={title}
      aria-label={others['aria-label']}
      onClick={href.startsWith('#') ? followWithinPage : undefined}
      {...elsewhere}
    >
      {children}
    </a>
  );
}
