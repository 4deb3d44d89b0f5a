import autocannon from 'autocannon';

export const CONNECTIONS = 16;

export interface Exchange {
  request: Pick<autocannon.Request, 'method' | 'path' | 'headers' | 'body'>;
  isRight(body: string): boolean;
}

export interface Load {
  url: string;
  /** How many requests make one round. */
  amount: number;
  next(): Exchange;
  /** Resolves when the work that the requests caused has been done too. */
  settle?(): Promise<void>;
}

/** Sends one round, checks every answer, and returns the requests per second. */
export async function measure(load: Load): Promise<number> {
  const { url, amount } = load;
  let right = 0;
  let firstWrong = '';
  let lastAnswerAt = 0;
  let settled: Promise<void> | undefined;

  const began = performance.now();
  await autocannon({
    url,
    amount,
    connections: CONNECTIONS,
    bailout: 1,
    sampleInt: 100,
    requests: [
      {
        setupRequest(defaults, context: Partial<Exchange>) {
          return { ...defaults, ...Object.assign(context, load.next()).request };
        },
        onResponse(status, body, context: Partial<Exchange>) {
          if (status === 200 && context.isRight?.(body)) right++;
          else firstWrong ||= `${status} ${body.slice(0, 200)}`;

          if (right !== amount) return;
          settled = (load.settle?.() ?? Promise.resolve()).then(() => {
            lastAnswerAt = performance.now();
          });
        },
      },
    ],
  });
  if (right !== amount)
    throw new Error(`${amount - right} answers were wrong or missing: ${firstWrong}`);

  await settled;
  return amount / ((lastAnswerAt - began) / 1000);
}
