import type { QuizAttempt } from '@academy/contracts';
import { useMutation, useQueryClient } from '@tanstack/react-query';
import { api } from '../../shared/api/client';
import { explain, hasCode } from '../../shared/api/errors';
import { setAttempt } from '../../shared/quiz/queries';
import { refreshModules } from '../../shared/course/queries';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';

export function StartButton({ moduleId, label }: { moduleId: string; label: string }) {
  const client = useQueryClient();
  const start = useMutation({
    mutationFn: () => api.post<QuizAttempt>(`/api/modules/${moduleId}/quiz-attempts`),
    onSuccess: (attempt) => {
      setAttempt(client, attempt);
    },
    onError(error) {
      // The module has gained a section that this page does not show yet.
      if (hasCode(error, 'quiz_locked')) void refreshModules(client);
    },
  });

  return (
    <div className="grid gap-3">
      {start.error && <Notice tone="danger">{explain(start.error)}</Notice>}
      <Button
        busy={start.isPending}
        className="sm:justify-self-start"
        onClick={() => {
          start.mutate();
        }}
      >
        {label}
      </Button>
    </div>
  );
}
