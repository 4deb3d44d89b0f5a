import { CancelledError, useMutation, useQueryClient } from '@tanstack/react-query';
import { App, type FormInstance } from 'antd';
import { explain, toFieldErrors } from '../../../shared/api/errors';
import { useErrorNotification } from '../ui/use-error-notification';
import { refreshAfterWrite } from './refresh-after-write';

interface Options<Answer> {
  successMessage: string;
  /** Goes before the reason for a failure. */
  errorMessage?: string;
  /** Gets the server's errors beside its fields. */
  form?: FormInstance;
  onSuccess?: (answer: Answer) => void;
}

/** Puts the server's errors beside their fields, and says whether they are now all on show. */
function markFields(form: FormInstance, error: unknown): boolean {
  const problems = Object.entries(toFieldErrors(error));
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
export function useAdminMutation<Input = void, Answer = unknown>(
  mutationFn: (input: Input) => Promise<Answer>,
  { successMessage, errorMessage, form, onSuccess }: Options<Answer>,
) {
  const client = useQueryClient();
  const { message } = App.useApp();
  const notifyError = useErrorNotification();

  return useMutation({
    mutationFn,
    onSuccess(answer) {
      void message.success(successMessage);
      onSuccess?.(answer);
    },
    onError(error) {
      // The admin chose not to go on.
      if (error instanceof CancelledError) return;
      const reason = form && markFields(form, error) ? 'Check the marked fields.' : explain(error);
      if (errorMessage) notifyError(errorMessage, reason);
      else void message.error(reason, 6);
    },
    onSettled: () => void refreshAfterWrite(client),
  });
}
