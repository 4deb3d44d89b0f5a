/** The facts of this run that integrators are told, by the name that they are told under. */
const PUBLIC_NAMES = {
  'account-registered': 'learner-registered',
  'attempt-graded': 'quiz-graded',
  ...Object.fromEntries(
    `section-completed quiz-passed module-completed streak-extended access-given access-ended`
      .split(/\s+/)
      .map((fact) => [fact, fact]),
  ),
};

function findPublicName(type, data) {
  const logged = type.split('.')[2];
  if (logged !== 'reward-earned') return PUBLIC_NAMES[logged];
  return data.kind === 'level' ? 'level-reached' : 'xp-earned';
}

/** What each learner should have been told of each area, in order: from the services' own logs. */
export async function readExpectedEvents(pool) {
  const lines = [];
  for (const area of ['accounts', 'progress', 'payments']) {
    const { rows } = await pool.query(
      `select id, type, data from ${area}.events order by position`,
    );
    for (const { id, type, data } of rows) {
      const fact = findPublicName(type, data);
      if (fact) lines.push([`${data.learnerId ?? data.userId} in ${area}`, `${fact} ${id}`]);
    }
  }
  return grouped(lines);
}

/** What is wrong with the events that someone got. */
export function checkDelivered(events, logs) {
  const told = grouped(
    events.map(({ id, type, subject }) => {
      const [, area, fact] = type.split('.');
      return [`${subject} in ${area}`, `${fact} ${id}`];
    }),
  );
  const differing = Object.keys({ ...logs, ...told }).filter(
    (key) => String(told[key]) !== String(logs[key]),
  );

  const firsts = new Map(events.toReversed().map(({ subject, type }) => [subject, type]));
  const unregistered = [...firsts].filter(([, type]) => !type.includes('learner-registered'));
  return [
    ...differing.map((key) => `${key}: told ${told[key]}, but logged ${logs[key]}`),
    ...unregistered.map(([learnerId, type]) => `${learnerId} began with ${type}`),
  ];
}

function grouped(pairs) {
  const groups = {};
  for (const [key, line] of pairs) {
    groups[key] ??= [];
    groups[key].push(line);
  }
  return groups;
}
