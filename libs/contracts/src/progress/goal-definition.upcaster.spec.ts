import { upcast } from '../upcaster';
import './goal-definition.upcaster';

const stored = { id: 'own', terms: { icon: 'zap', gemReward: 5 }, retired: false };

describe.each(['quest', 'challenge'])('a %s', (kind) => {
  it.each(['created', 'edited', 'retired', 'restored'])('that was %s has a version', (change) => {
    const type = `academy.progress.${kind}-${change}.v1`;

    expect(upcast({ type, data: stored })).toEqual({ type, data: { ...stored, version: 1 } });
    expect(upcast({ type, data: { ...stored, version: 3 } }).data.version).toBe(3);
  });
});
