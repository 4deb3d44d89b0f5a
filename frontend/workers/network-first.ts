/** A connection that drops without a word leaves a request waiting, where the copy could answer. */
const TIMEOUT_MS = 3000;

/** A screen makes its calls in several rounds, which must not each wait that long. */
const TIMEOUT_WHILE_STALLED_MS = 300;

let isStalled = false;

/** The server's answer, or the copy if that fails, is late, or says that the server is down. */
export async function networkFirst(answer: Promise<Response>, copy: Response): Promise<Response> {
  const timeout = new Promise<null>((resolve) => {
    setTimeout(resolve, isStalled ? TIMEOUT_WHILE_STALLED_MS : TIMEOUT_MS, null);
  });
  const settled = answer
    .then((response) => (response.status >= 500 ? copy : response))
    .catch(() => copy)
    .finally(() => (isStalled = false));

  const first = await Promise.race([settled, timeout]);
  if (!first) isStalled = true;
  return first ?? copy;
}
