import { Sprout } from 'lucide-react';
import { useOptionalUser } from '../account/user';
import { useBrand } from '../ui/brand';
import { ButtonLink } from '../ui/button';
import { Message } from '../ui/message';
import { PageTitle } from '../ui/page-title';

/** The whole screen, while the academy has no course for this person. */
export function NoCourseYet() {
  const isAdmin = useOptionalUser()?.role === 'admin';
  const { name } = useBrand();
  const text = isAdmin
    ? 'Visitors see this page until you publish a course that is free or for sale.'
    : `${name} has no course on offer at the moment. Please come back soon.`;

  return (
    <>
      <PageTitle>Nothing here yet</PageTitle>
      <Message icon={Sprout} heading="h1" title="Nothing here yet" text={text}>
        {isAdmin && <ButtonLink to="/admin/courses">Set up a course</ButtonLink>}
      </Message>
    </>
  );
}
