import type { Versioned } from '../editing/collection';
import { ActionButton } from '../ui/action-button';
import type { GoalCollection } from './queries';

interface Props {
  collection: Pick<GoalCollection<Versioned, unknown>, 'retire' | 'restore'>;
  id: string;
  name: string;
  retired: boolean;
}

export function RetireButton({ collection, id, name, retired }: Props) {
  if (retired) {
    return (
      <ActionButton
        size="small"
        aria-label={`Bring back ${name}`}
        action={() => collection.restore(id)}
        successMessage={`${name} is back`}
      >
        Bring back
      </ActionButton>
    );
  }
  return (
    <ActionButton
      size="small"
      aria-label={`Retire ${name}`}
      action={() => collection.retire(id)}
      confirmation={{
        title: `Retire ${name}?`,
        content:
          'Learners who have begun it can finish it. Nobody else is offered it until you bring it back.',
        okText: 'Retire',
        danger: false,
      }}
      successMessage={`${name} is retired`}
    >
      Retire
    </ActionButton>
  );
}
