import { Button, type ButtonProps } from 'antd';
import { useAdminMutation } from '../api/use-admin-mutation';
import { useConfirm, type Confirmation } from './use-confirm';

interface Props<Answer> extends Omit<ButtonProps, 'onClick' | 'loading'> {
  /** The command, from a `queries.ts`. */
  action: () => Promise<Answer>;
  successMessage: string;
  /** Asked before the command is sent. */
  confirmation?: Confirmation;
  onSuccess?: (answer: Answer) => void;
}

/** Sends a command that needs no form, says how it went, and refreshes the page's data. */
export function ActionButton<Answer>({
  action,
  successMessage,
  confirmation,
  onSuccess,
  ...button
}: Props<Answer>) {
  const confirm = useConfirm();
  const mutation = useAdminMutation(action, { successMessage, onSuccess });

  function run() {
    if (confirmation) confirm(confirmation, mutation.mutateAsync);
    else mutation.mutate();
  }

  return <Button {...button} loading={mutation.isPending} onClick={run} />;
}
