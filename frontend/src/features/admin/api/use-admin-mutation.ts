import {
  CancelledError,
  keepPreviousData,
  useMutation,
  useQuery,
  useQueryClient,
} from '@tanstack/react-query';
import { App, type FormInstance } from 'antd';
import { api } from '../../../shared/api/client';
import { explain, fieldErrorsOf } from '../../../shared/api/errors';
import { refreshAfterWrite } from './refresh-after-write';
import { useFailure } from '../ui/use-error-notification';

type Parameters = Record<string, string | number | boolean | null | undefined>;

/** `/api/admin/<path>`, with those of the parameters that have a value. */
export function adminPath(path: string, parameters: Parameters = {}): string {
  const given = Object.entries(parameters).filter(([, value]) => (value ?? '') !== '');
  const query = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return `/api/admin/${path}${given.length > 0 ? `?${query}` : ''}`;
}

/** Other admins are at work too, so a screen reads again whenever it is opened. */
const keyed = (address: string) => ({ queryKey: ['admin', address], staleTime: 0 });

export function useRead<Data>(path: string, parameters?: Parameters, refetchInterval?: number) {
  const address = adminPath(path, parameters);
  return useQuery({ ...keyed(address), queryFn: () => api.get<Data>(address), refetchInterval });
}

/** One page of a list. The last page stays on show while the next one loads. */
export function useList<Item>(path: string, parameters?: Parameters, refetchInterval?: number) {
  const address = adminPath(path, parameters);
  const { queryKey, staleTime } = keyed(address);
  return useQuery({
    queryKey: [...queryKey, 'page'],
    staleTime,
    queryFn: () => api.list<Item>(address),
    placeholderData: keepPreviousData,
    refetchInterval,
  });
}

interface WriteOptions<Answer> {
  /** The message that says it worked. */
  done: string;
  /** Goes before the reason, if it did not. */
  failed?: string;
  /** Gets the server's complaints beside its fields. */
  form?: FormInstance;
  onSuccess?: (answer: Answer) => void;
}

/** Puts the server's complaints beside their fields, and says whether they are now all on show. */
function markFields(form: FormInstance, error: unknown): boolean {
  const problems = Object.entries(fieldErrorsOf(error));
  form.setFields(
    problems.map(([path, problem]) => ({
      name: path.split('.').map((part) => (/^\d+$/.test(part) ? Number(part) : part)),
      errors: [problem],
    })),
  );
  const marked = form.getFieldsError().filter(({ errors }) => errors.length > 0);
  return problems.length > 0 && marked.length >= problems.length;
}

/** A write that says how it went, and then has the back office read everything again. */
export function useWrite<Input = void, Answer = unknown>(
  write: (input: Input) => Promise<Answer>,
  { done, failed, form, onSuccess }: WriteOptions<Answer>,
) {
  const client = useQueryClient();
  const { message } = App.useApp();
  const fail = useFailure();

  return useMutation({
    mutationFn: write,
    onSuccess(answer) {
      void message.success(done);
      onSuccess?.(answer);
    },
    onError(error) {
      // The admin chose not to go on.
      if (error instanceof CancelledError) return;
      const why = form && markFields(form, error) ? 'Check the marked fields.' : explain(error);
      if (failed) fail(failed, why);
      else void message.error(why, 6);
    },
    onSettled: () => void refreshAfterWrite(client),
  });
}
