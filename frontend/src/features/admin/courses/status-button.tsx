import type { Course } from '@academy/api-types';
import { ActionButton } from '../ui/action-button';
import { updateCourse } from './queries';

const ONCE_PUBLISHED: Record<Course['access'], string> = {
  paid: 'Visitors will see it, and can buy it if it has a price.',
  free: 'Visitors will see it, and anyone who signs in will have it.',
  invitation: 'The people whom you give access will see it.',
};

const ONCE_ARCHIVED =
  'It leaves the catalogue, and its sales end, in bundles too. Everyone who has bought it or been given it keeps it, with their progress and certificate.';
const FREE_ONCE_ARCHIVED = 'So does everyone who has begun it.';

/** Takes a course to its next status. */
export function StatusButton({ course: { id, title, status, access } }: { course: Course }) {
  if (status === 'published') {
    const effects = access === 'free' ? `${ONCE_ARCHIVED} ${FREE_ONCE_ARCHIVED}` : ONCE_ARCHIVED;
    return (
      <ActionButton
        action={() => updateCourse(id, { status: 'archived' })}
        confirmation={{
          title: `Archive “${title}”?`,
          content: `${effects} You can publish it again.`,
          okText: 'Archive',
        }}
        successMessage="Course archived"
      >
        Archive
      </ActionButton>
    );
  }

  return (
    <ActionButton
      type="primary"
      action={() => updateCourse(id, { status: 'published' })}
      confirmation={{
        title: `Publish “${title}”?`,
        content: `${ONCE_PUBLISHED[access]} A published course can be archived, but not deleted or made a draft again.`,
        okText: 'Publish',
        danger: false,
      }}
      successMessage="Course published"
    >
      Publish
    </ActionButton>
  );
}
