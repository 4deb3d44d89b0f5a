import { MAX_MODULE_MEGABYTES, Refusal, type Module } from '@academy/contracts';

const MEGABYTE = 1024 * 1024;

const moduleBytes = ({ content, quiz }: Module) =>
  Buffer.byteLength(JSON.stringify([content.sections, quiz?.questions ?? []]));

/** A module that is stored above the limit may still be saved, as long as it does not grow. */
export function sizeProblem(next: Module, stored?: Module): string | undefined {
  const size = moduleBytes(next);
  if (size <= MAX_MODULE_MEGABYTES * MEGABYTE || (stored && size <= moduleBytes(stored)))
    return undefined;

  const megabytes = Math.ceil((size / MEGABYTE) * 10) / 10;
  return `The sections and questions must come to at most ${MAX_MODULE_MEGABYTES} MB, and would come to ${megabytes} MB. Split the module in two`;
}

export function refuseOversize(next: Module, stored?: Module): void {
  const problem = sizeProblem(next, stored);
  if (problem) throw new Refusal(400, 'invalid_input', `${problem}.`, { content: problem });
}
