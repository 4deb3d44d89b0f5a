import type { Milestone } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { useCallback, useState } from 'react';
import { levelQuery } from '../../shared/rewards/queries';

/** The milestones that are waiting to be celebrated. */
export function useMilestones() {
  const level = useQuery(levelQuery).data;
  const [reached, setReached] = useState<Milestone[]>([]);
  const [knownLevel, setKnownLevel] = useState(level?.currentLevel);

  // A new level is read off the total, which also tells of one reached while not connected.
  if (level && level.currentLevel !== knownLevel) {
    setKnownLevel(level.currentLevel);
    if (knownLevel !== undefined && level.currentLevel > knownLevel) {
      const name = `Level ${level.currentLevel}, ${level.title}`;
      setReached((others) => [...others.filter(isGoal), { kind: 'level', name }]);
    }
  }

  const add = useCallback((milestones: Milestone[]) => {
    const goals = milestones.filter(isGoal);
    if (goals.length > 0) setReached((others) => [...others, ...goals]);
  }, []);

  const clear = useCallback(() => {
    setReached([]);
  }, []);

  return { reached, add, clear };
}

const isGoal = ({ kind }: Milestone) => kind !== 'level';
