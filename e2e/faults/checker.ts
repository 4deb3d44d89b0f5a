import { SERVICE_NAMES } from '@academy/contracts';
import { Client } from '@academy/testing';
import { ALLOWED } from './history';
import { forEachInBatches } from './in-batches';

// Each check returns what is wrong, in words. What should be there comes only from the history.

function groupBy(items, getKey) {
  const groups = new Map();
  for (const item of items) {
    const key = getKey(item);
    if (groups.has(key)) groups.get(key).push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

const countWithOutcome = (calls, outcome) =>
  calls.filter((call) => call.outcome === outcome).length;

/** The event that each kind of call leads to, and whether repeating the call repeats the event. */
const EFFECTS = {
  register: { fact: 'account-registered' },
  section: { fact: 'section-completed' },
  start: { fact: 'attempt-started' },
  answer: { fact: 'question-answered' },
  submit: { fact: 'attempt-graded' },
  rename: { fact: 'profile-changed', repeats: true },
  'study-time': { fact: 'time-studied', repeats: true },
};

export async function check(workload, pool, url) {
  const query = async (sql) => (await pool.query(sql)).rows;
  const logs = SERVICE_NAMES.map(
    (name) =>
      `select '${name}' as service, key, stream, version, type, data, request_id from ${name}.events`,
  );
  const events = await query(`${logs.join(' union all ')} order by stream, version`);

  return [
    ...answers(workload.history.calls),
    ...effects(workload, events),
    ...eachCall(workload.history.calls, events),
    ...edits(workload, events),
    ...(await whatLearnersSee(workload, url)),
    ...(await xp(workload, url)),
    ...streams(events),
    ...consumption(
      events,
      await query('select * from recorder.consumed order by turn'),
      await query('select type from progress.subscriptions'),
    ),
  ];
}

/** No fault may cause a 500, a sign-out or any other refusal. */
function answers(calls) {
  return calls
    .filter(({ status, refusals = [] }) => status >= 400 && ![503, ...refusals].includes(status))
    .map(
      ({ kind, status, fault, answer }) =>
        `${kind} answered ${status} (${answer.message}) while ${fault}`,
    );
}

/** An acknowledged command is there exactly once, an unknown one at most once, and nothing else. */
function effects({ history, learners }, events) {
  const toEffectKey = (id, fact, { moduleId, sectionId, questionId }) =>
    [id, fact, fact === 'time-studied' ? '' : moduleId, sectionId, questionId].join(' ').trim();
  const ids = new Set(learners.map(({ id }) => id));
  const facts = Object.values(EFFECTS).map(({ fact }) => fact);

  const asked = groupBy(
    history.calls.filter(({ kind }) => EFFECTS[kind]),
    (call) => toEffectKey(call.user.id, EFFECTS[call.kind].fact, call),
  );
  const found = groupBy(
    events.filter(({ key, type }) => ids.has(key) && facts.includes(type.split('.')[2])),
    ({ key, type, data }) => toEffectKey(key, type.split('.')[2], data),
  );

  return [...new Set([...asked.keys(), ...found.keys()])].flatMap((key) => {
    const calls = (asked.get(key) ?? []).filter(({ answer }) => answer?.secondsCounted !== 0);
    const cap = calls[0] && EFFECTS[calls[0].kind].repeats ? Infinity : 1;
    const least = Math.min(cap, countWithOutcome(calls, 'done'));
    const most = Math.min(
      cap,
      countWithOutcome(calls, 'done') + countWithOutcome(calls, 'unknown'),
    );
    const count = found.get(key)?.length ?? 0;
    return count >= least && count <= most
      ? []
      : [`${key} is in the log ${count} times, not ${least} to ${most}`];
  });
}

/** A command that would count twice is also checked alone, if its request id came back. */
function eachCall(calls, events) {
  const caused = groupBy(events, ({ request_id, type }) => `${request_id} ${type.split('.')[2]}`);
  return calls
    .filter(({ kind, requestId }) => EFFECTS[kind]?.repeats && requestId)
    .flatMap(({ kind, requestId, outcome, answer }) => {
      const count = caused.get(`${requestId} ${EFFECTS[kind].fact}`)?.length ?? 0;
      const allowed = answer.secondsCounted === 0 ? [0] : ALLOWED[outcome];
      return allowed.includes(count)
        ? []
        : [`${kind} ${requestId} was ${outcome}, and is in the log ${count} times`];
    });
}

function edits({ history, editedId }, events) {
  const titles = events.filter(({ key }) => key === editedId).map(({ data }) => data.module.title);
  return history.calls
    .filter(({ kind }) => kind === 'edit')
    .flatMap(({ outcome }, index) => {
      const count = titles.filter((title) => title === `Edit ${index + 1}`).length;
      return ALLOWED[outcome].includes(count)
        ? []
        : [`edit ${index + 1} was ${outcome}, and is in the log ${count} times`];
    });
}

/** Read with each learner's first cookie, which also shows that nobody was signed out. */
async function whatLearnersSee({ history, learners }, url) {
  const callsOf = groupBy(history.calls, ({ user }) => user);
  const problems = [];

  await forEachInBatches(learners, async (learner) => {
    const client = Object.assign(new Client(url), { cookie: learner.cookie });
    const records = await client.read('/api/progress');
    const wrong = (what) => problems.push(`${learner.email} ${what}`);

    const studied = callsOf.get(learner).filter(({ moduleId }) => moduleId);
    for (const [moduleId, calls] of groupBy(studied, (call) => call.moduleId)) {
      const {
        sectionIds = [],
        quizScore = null,
        completed = false,
      } = records.find((each) => each.moduleId === moduleId) ?? {};
      const done = (kind) => calls.filter((call) => call.kind === kind && call.outcome === 'done');

      const lost = done('section').filter(({ sectionId }) => !sectionIds.includes(sectionId));
      if (lost.length > 0) wrong(`has lost ${lost.length} sections of ${moduleId}`);

      const score =
        done('submit').length > 0
          ? 25 * done('answer').filter(({ isRight }) => isRight).length
          : null;
      if (quizScore !== score || completed !== score >= 70)
        wrong(`has ${quizScore} in ${moduleId}, not ${score}`);
    }

    const { currentStreak } = await client.stats();
    if (studied.some(({ outcome }) => outcome === 'done') && currentStreak !== 1)
      wrong(`has a streak of ${currentStreak}`);
  });
  return problems;
}

/** A section that was never acknowledged may or may not have earned its XP, but only once. */
async function xp({ history, learners }, url) {
  const callsOf = groupBy(history.calls, ({ user }) => user);
  const problems = [];

  await forEachInBatches(learners, async (learner) => {
    const calls = (kind, ...outcomes) =>
      callsOf.get(learner).filter((call) => call.kind === kind && outcomes.includes(call.outcome));
    const forSections = (...outcomes) => {
      const { size } = groupBy(
        calls('section', ...outcomes),
        (call) => call.moduleId + call.sectionId,
      );
      return size > 0 ? 20 * size + 10 : 0;
    };
    const forQuizzes = calls('submit', 'done').reduce((sum, { moduleId }) => {
      const right = calls('answer', 'done').filter(
        (call) => call.moduleId === moduleId && call.isRight,
      );
      // A pass completes the module, and full marks add to it.
      return sum + [0, 0, 0, 150, 175][right.length];
    }, 0);

    const [least, most] = [forSections('done'), forSections('done', 'unknown')].map(
      (each) => each + forQuizzes,
    );
    const client = Object.assign(new Client(url), { cookie: learner.cookie });
    const { currentXp } = await client.read('/api/user-level');
    if (currentXp < least || currentXp > most) {
      problems.push(`${learner.email} has ${currentXp} XP, not ${least} to ${most}`);
    }
  });
  return problems;
}

function streams(events) {
  return [...groupBy(events, ({ service, stream }) => `${service}'s ${stream}`)]
    .filter(([, own]) => own.some(({ version }, index) => version !== index + 1))
    .map(([stream]) => `${stream} has a gap in its versions`);
}

/** Each consumer had each event that it subscribes to, once, and in its stream's order. */
function consumption(events, consumed, subscriptions) {
  const wants = {
    recorder: () => true,
    progress: ({ type }) => subscriptions.some((each) => each.type === type),
  };
  const had = groupBy(consumed, ({ consumer, stream }) => `${consumer} ${stream}`);
  const versions = (rows = []) => rows.map(({ version }) => version).join();

  return [...groupBy(events, ({ stream }) => stream)].flatMap(([stream, own]) =>
    Object.entries(wants).flatMap(([consumer, isWanted]) => {
      const expected = versions(own.filter(isWanted));
      const actual = versions(had.get(`${consumer} ${stream}`));
      return actual === expected
        ? []
        : [`${consumer} consumed ${stream} as [${actual}], not [${expected}]`];
    }),
  );
}
