import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { pathInCourse } from '../../shared/course/current-course';
import { Button } from '../../shared/ui/button';
import { onboardingQuery, saveSkip } from './queries';

export function SkipButton({ courseId }: { courseId: string }) {
  const client = useQueryClient();
  const navigate = useNavigate();
  const { queryKey } = onboardingQuery(courseId);

  const skipping = useMutation({
    async mutationFn() {
      if (!client.getQueryData(queryKey)) await saveSkip(client, courseId);
    },
    // The dashboard must not send them straight back. They are asked again on their next visit.
    onError: () => client.setQueryData(queryKey, { skipped: true }),
    onSettled: () => navigate(pathInCourse('/dashboard', courseId)),
  });

  return (
    <Button
      variant="ghost"
      size="small"
      className="-mr-3"
      busy={skipping.isPending}
      onClick={() => {
        skipping.mutate();
      }}
    >
      Skip for now
    </Button>
  );
}
