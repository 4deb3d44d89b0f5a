import type { UserLevel } from '@academy/api-types';
import { Snowflake } from 'lucide-react';
import { useId } from 'react';
import { plural } from '../../shared/lib/format';
import { Badge } from '../../shared/ui/badge';
import { Button } from '../../shared/ui/button';
import { Panel } from '../../shared/ui/panel';
import { buyStreakFreeze } from './queries';
import { useMutationButton } from './use-mutation-button';

function explainDisabled({ gems, freezes: { held, most, price } }: UserLevel): string | undefined {
  if (held >= most) return 'You hold as many as you can.';
  if (gems < price) return `You need ${plural(price - gems, 'more gem')}.`;
  return undefined;
}

export function FreezesPanel({ level }: { level: UserLevel }) {
  const { held, most, price } = level.freezes;
  const noteId = useId();
  const whyDisabled = explainDisabled(level);
  const buy = useMutationButton({
    send: buyStreakFreeze,
    success: { title: 'Streak freeze bought', description: 'It covers the next day you miss.' },
    failure: 'Freeze not bought',
  });

  return (
    <Panel
      title="Streak freezes"
      aside={
        <Badge tone={held > 0 ? 'brand' : 'neutral'}>
          <Snowflake /> {held} of {most} held
        </Badge>
      }
    >
      <p className="text-sm/relaxed text-muted">
        Miss a day, and a freeze is used by itself. It keeps your streak without adding to it.
      </p>
      <Button
        {...buy}
        variant="secondary"
        className="mt-4 w-full"
        disabled={whyDisabled !== undefined}
        aria-describedby={whyDisabled && noteId}
      >
        Buy a freeze for {plural(price, 'gem')}
      </Button>
      {whyDisabled && (
        <p id={noteId} className="mt-2 text-center text-sm text-muted">
          {whyDisabled}
        </p>
      )}
    </Panel>
  );
}
