import { ActionButton } from '../ui/action-button';

interface Props {
  action: () => Promise<unknown>;
  question: string;
  children: string;
}

export function DiscardButton({ action, question, children }: Props) {
  return (
    <ActionButton
      danger
      action={action}
      confirmation={{
        title: question,
        content: 'What is discarded cannot be retried.',
        okText: 'Discard',
      }}
      successMessage="Discarded"
    >
      {children}
    </ActionButton>
  );
}
