import { useEffect, type RefObject } from 'react';

const MARGIN = 12;
/** The most of a long question that stays in view above its answer. */
const QUESTION_ROOM = 110;

/**
 * Brings the latest exchange to the top when the chat opens and when a question is asked. Nothing
 * moves while its answer arrives, so that it is read from the beginning and at the reader's pace.
 * An unread reply from the instructor comes before it.
 */
export function useScrollToLatest(log: RefObject<HTMLElement | null>, trigger: string) {
  // Not a layout effect, which would run before the modal around it is open and can be measured.
  useEffect(() => {
    const all = [...(log.current?.querySelectorAll('article') ?? [])];
    const exchange = all.find(({ dataset }) => dataset.unread) ?? all.at(-1);
    const reply = exchange?.lastElementChild;
    if (!exchange || !(reply instanceof HTMLElement)) return;
    const top = Math.max(exchange.offsetTop - MARGIN, reply.offsetTop - QUESTION_ROOM);
    log.current?.scrollTo({ top });
  }, [log, trigger]);
}
