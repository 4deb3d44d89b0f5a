import { App, Button } from 'antd';
import { listen } from '../../../shared/lib/listen';

type Choice = 'keep editing' | 'combine' | 'overwrite';

/** Asks what to do with a save that the server refused, because another admin's came first. */
export function useConflictPrompt() {
  const { modal } = App.useApp();

  return (what: 'changed' | 'deleted') =>
    new Promise<Choice>((resolve) => {
      const choose = (choice: Choice) => () => {
        stopListening();
        dialog.destroy();
        resolve(choice);
      };
      // After Back, it would ask about a form that is no longer behind it.
      const stopListening = listen(window, ['popstate'], choose('keep editing'));
      const dialog = modal.confirm({
        title: `Someone else has ${what} this`,
        content:
          what === 'changed'
            ? 'It was saved after you opened it. You can combine their changes with yours, and check the result before you save. Where you both changed a field, yours is kept.'
            : 'It was deleted after you opened it.',
        width: 520,
        okText: what === 'changed' ? 'Overwrite theirs' : 'Save anyway',
        okButtonProps: { danger: true, type: 'default' },
        cancelText: 'Keep editing',
        focusable: { autoFocusButton: 'cancel' },
        onOk: choose('overwrite'),
        onCancel: choose('keep editing'),
        footer: (_, { OkBtn, CancelBtn }) => (
          <div className="flex flex-wrap justify-end gap-y-2">
            <CancelBtn />
            <OkBtn />
            {what === 'changed' && (
              <Button type="primary" onClick={choose('combine')}>
                Combine
              </Button>
            )}
          </div>
        ),
      });
    });
}
