import type { ModelFeedbackPart } from '@academy/api-types';
import { type QueryClient, queryOptions } from '@tanstack/react-query';
import { api } from '../../shared/api/api-client';
import { apiUrl } from '../../shared/api/api-url';
import { streamAnswer } from '../../shared/api/stream-answer';
import { type ExerciseRef, setWork, toWorkPath, workQuery } from '../../shared/exercises/queries';
import { refreshOutcomes } from '../../shared/outcomes/queries';

const ATTACHMENT = '/api/modules/{id}/sections/{sectionId}/work/attachment';
const MODEL_FEEDBACK = '/api/modules/{id}/sections/{sectionId}/work/model-feedback';

export async function attachFile(client: QueryClient, ref: ExerciseRef, file: File) {
  const query = { name: file.name };
  await setWork(client, await api.put(ATTACHMENT, { path: toWorkPath(ref), query, body: file }));
}

export async function removeAttachment(client: QueryClient, ref: ExerciseRef) {
  await setWork(client, await api.delete(ATTACHMENT, { path: toWorkPath(ref) }));
}

export async function trackTarget(client: QueryClient, ref: ExerciseRef) {
  await api.post('/api/modules/{id}/sections/{sectionId}/work/metric', { path: toWorkPath(ref) });
  void refreshOutcomes(client);
  await client.invalidateQueries({ queryKey: workQuery(ref).queryKey });
}

export const modelFeedbackQuery = (ref: ExerciseRef) =>
  queryOptions({
    queryKey: ['model-feedback', ref.moduleId, ref.sectionId],
    queryFn: () => api.get(MODEL_FEEDBACK, { path: toWorkPath(ref) }),
  });

export async function askForFeedback(
  client: QueryClient,
  ref: ExerciseRef,
  listener: { signal: AbortSignal; onPart: (part: ModelFeedbackPart) => void },
) {
  const path = apiUrl.post(MODEL_FEEDBACK, { path: toWorkPath(ref) });
  const { type, ...feedback } = await streamAnswer({ path, body: {} }, listener);
  client.setQueryData(modelFeedbackQuery(ref).queryKey, { feedback });
}
