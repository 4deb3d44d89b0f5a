import { SearchX } from 'lucide-react';
import { ButtonLink } from '../../shared/ui/button';
import { Message } from '../../shared/ui/message';
import { PageTitle } from '../../shared/ui/page-title';

export function ModuleNotFound() {
  return (
    <>
      <PageTitle>Module Not Found</PageTitle>
      <Message
        icon={SearchX}
        heading="h1"
        title="Module Not Found"
        text="The learning module you're looking for doesn't exist."
      >
        <ButtonLink to="/courses">Back to Courses</ButtonLink>
      </Message>
    </>
  );
}
