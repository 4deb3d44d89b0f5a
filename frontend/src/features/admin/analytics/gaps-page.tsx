import { ALL_COURSES } from '@academy/contracts/course-id';
import { Page } from '../ui/page';
import { MentorGaps } from './mentor-gaps';

export default function GapsPage() {
  return (
    <Page title="The mentor’s gaps" parent={{ label: 'All reports', to: '/admin/analytics' }}>
      <MentorGaps courseId={ALL_COURSES} />
    </Page>
  );
}
