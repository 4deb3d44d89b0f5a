import { useMutation, useQueryClient } from '@tanstack/react-query';
import { useNavigate } from 'react-router-dom';
import { Button } from '../../shared/ui/button';
import { onboardingQuery, saveSkip } from './queries';

export function SkipButton() {
  const client = useQueryClient();
  const navigate = useNavigate();

  const skipping = useMutation({
    async mutationFn() {
      if (!client.getQueryData(onboardingQuery.queryKey)) await saveSkip(client);
    },
    // The dashboard must not send them straight back. They are asked again on their next visit.
    onError: () => client.setQueryData(onboardingQuery.queryKey, { skipped: true }),
    onSettled: () => navigate('/dashboard'),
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
