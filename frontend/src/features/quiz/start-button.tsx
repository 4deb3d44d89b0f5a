import { explain } from '../../shared/api/errors';
import { Button } from '../../shared/ui/button';
import { Notice } from '../../shared/ui/notice';
import { useStartAttempt } from './queries';

export function StartButton({ moduleId, label }: { moduleId: string; label: string }) {
  const start = useStartAttempt(moduleId);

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
