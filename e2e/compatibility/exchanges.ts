/** In a recording, stands for a text that is new each time, such as the id of a new account. */
const ANY_TEXT = '<any text>';

const isNested = (value) => typeof value === 'object' && value !== null;

/** A new attempt has the recorded options, in an order of its own. */
export function withSortedOptions(request, answer) {
  if (!/^POST .*\/quiz-attempts$/.test(request)) return answer;
  const questions = answer.body.questions.map((each) => ({
    ...each,
    options: each.options.toSorted(),
  }));
  return { ...answer, body: { ...answer.body, questions } };
}

/** Makes the requests in order, each once the events of the one before have been handled. */
export async function answersTo(requests, callers, { url, caughtUp }) {
  const answers = [];
  for (const { caller, request, body } of requests) {
    await caughtUp();
    const [method, path] = request.split(' ');
    const headers = { ...callers[caller], ...(body && { 'content-type': 'application/json' }) };
    const response = await fetch(url + path, { method, headers, body: JSON.stringify(body) });

    const [type] = response.headers.get('content-type').split(';');
    const bytes = Buffer.from(await response.arrayBuffer());
    const answer = {
      status: response.status,
      type,
      body: type.endsWith('json') ? JSON.parse(bytes.toString()) : bytes.toString('base64'),
    };
    answers.push(withSortedOptions(request, answer));
  }
  return answers;
}

/** What two runs of one request have in common. */
export function commonTo(one, other) {
  if (one === other) return one;
  if (typeof one === 'string' && typeof other === 'string') return ANY_TEXT;
  if (
    !isNested(one) ||
    !isNested(other) ||
    String(Object.keys(one)) !== String(Object.keys(other))
  ) {
    throw new Error(`An answer varies: ${JSON.stringify(one)} and ${JSON.stringify(other)}`);
  }
  const entries = Object.entries(one).map(([key, value]) => [key, commonTo(value, other[key])]);
  return Array.isArray(one) ? entries.map(([, value]) => value) : Object.fromEntries(entries);
}

/** Where an answer breaks with its recording. It may have more fields, but no other difference. */
export function breaksWith(recorded, actual, at = 'answer') {
  if (recorded === ANY_TEXT ? typeof actual === 'string' : recorded === actual) return [];

  const isAlike = Array.isArray(recorded)
    ? Array.isArray(actual) && actual.length === recorded.length
    : isNested(recorded) && isNested(actual) && !Array.isArray(actual);
  if (!isAlike) return [`${at} was ${JSON.stringify(recorded)}, and is ${JSON.stringify(actual)}`];

  return Object.entries(recorded).flatMap(([key, value]) =>
    breaksWith(value, actual[key], `${at}.${key}`),
  );
}
