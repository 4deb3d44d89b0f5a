import { plural } from '../../shared/lib/format';
import { Button } from '../../shared/ui/button';
import { Dialog } from '../../shared/ui/dialog';

interface Props {
  count: number;
  onAnswer: () => void;
  onSubmit: () => void;
  onClose: () => void;
}

export function UnansweredDialog({ count, onAnswer, onSubmit, onClose }: Props) {
  return (
    <Dialog title={`Submit with ${plural(count, 'unanswered question')}?`} onClose={onClose}>
      <p className="text-muted">A question with no answer counts as missed.</p>
      <div className="mt-5 flex justify-end gap-3 max-sm:flex-col">
        <Button variant="secondary" onClick={onSubmit}>
          Submit anyway
        </Button>
        <Button data-first-focus onClick={onAnswer}>
          Keep answering
        </Button>
      </div>
    </Dialog>
  );
}
