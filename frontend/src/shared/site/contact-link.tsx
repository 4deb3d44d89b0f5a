import type { ReactNode } from 'react';
import { useHasExtra, usePathInCourse } from '../course/current-course';
import { buttonClass, ButtonLink } from '../ui/button';
import { useSiteTexts } from './queries';

interface Props {
  variant?: 'primary' | 'secondary';
  className?: string;
  children: ReactNode;
}

/** Leads to the services page, which has the addresses. Without that page, it writes to support. */
export function ContactLink(props: Props) {
  const inCourse = usePathInCourse();
  return useHasExtra('services') ? (
    <ButtonLink {...props} to={inCourse('/services')} />
  ) : (
    <MailLink {...props} />
  );
}

function MailLink({ variant, className, children }: Props) {
  const email = useSiteTexts().data?.contact.supportEmail;
  if (!email) return null;

  return (
    <a href={`mailto:${email}`} className={buttonClass({ variant, className })}>
      {children}
    </a>
  );
}
