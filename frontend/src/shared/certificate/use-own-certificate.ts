import type { CertificateWait } from '@academy/api-types';
import { useQuery } from '@tanstack/react-query';
import { isCompleted, type CourseModule } from '../course/course';
import { useCourseId } from '../course/current-course';
import { plural } from '../lib/format';
import { certificateQuery, certificateWaitQuery } from './queries';

const ISSUING_POLL_MS = 2000;
const WAITING_POLL_MS = 60_000;

export const isFinished = (modules: CourseModule[]) =>
  modules.length > 0 && modules.every(isCompleted);

function explainWait({ hiddenModules, issuedFrom }: CertificateWait): string | null {
  if (hiddenModules > 0) {
    const is = hiddenModules === 1 ? 'is' : 'are';
    const it = hiddenModules === 1 ? 'it' : 'them';
    return `${plural(hiddenModules, 'more module')} ${is} not available at the moment. Your certificate needs ${it} too, unless the academy takes ${it} out of the course.`;
  }
  if (!issuedFrom) return null;
  const time = new Date(issuedFrom).toLocaleString('en-US', {
    dateStyle: 'long',
    timeStyle: 'short',
  });
  return `What you had left was taken out of the course. Unless a new module takes its place, your certificate will be ready on ${time}.`;
}

/** What the certificate waits for besides these modules, in words, or null if it is nothing. */
export function useCertificateWait(modules: CourseModule[], enabled = true) {
  return useQuery({
    ...certificateWaitQuery(useCourseId(), modules.length, isFinished(modules)),
    select: explainWait,
    enabled,

    refetchInterval: WAITING_POLL_MS,
  });
}

/** The certificate is issued a moment after the last module, so it is asked for until it comes. */
export function useOwnCertificate(modules: CourseModule[] = []) {
  const isWaiting = Boolean(useCertificateWait(modules, isFinished(modules)).data);
  const poll = isWaiting ? WAITING_POLL_MS : ISSUING_POLL_MS;

  return useQuery({
    ...certificateQuery(useCourseId()),
    // It can become due with no notice.
    refetchOnMount: 'always',
    refetchInterval: ({ state }) => (state.data === null && isFinished(modules) ? poll : false),
  });
}
