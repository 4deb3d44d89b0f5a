import { LoaderCircle, LogOut } from 'lucide-react';
import { useState, type MouseEvent } from 'react';
import { expectLogout } from '../../shared/api/logged-out';
import { plural } from '../../shared/lib/format';
import { page } from '../../shared/lib/page';
import { LOGOUT_PATH } from '../../shared/lib/paths';
import { useSaveQueue, useUnsaved } from '../../shared/saving/saving-provider';
import { Button, buttonClass } from '../../shared/ui/button';
import { Dialog } from '../../shared/ui/dialog';

const SAVE_TIMEOUT_MS = 3000;

function logOut() {
  expectLogout();
  page.leaveFor(LOGOUT_PATH);
}

/** Saves what is unsaved first, and asks if it cannot. */
export function LogoutLink() {
  const queue = useSaveQueue();
  const [step, setStep] = useState<'idle' | 'saving' | 'asking'>('idle');
  const isAllSaved = () => queue.store.entries().length === 0;

  async function saveFirst(event: MouseEvent) {
    event.preventDefault();
    if (step !== 'idle') return;
    setStep('saving');
    queue.collect();
    if (!isAllSaved()) {
      await Promise.race([queue.flush(), new Promise((done) => setTimeout(done, SAVE_TIMEOUT_MS))]);
    }
    setStep(isAllSaved() ? 'idle' : 'asking');
    if (isAllSaved()) logOut();
  }

  return (
    <>
      <a
        href={LOGOUT_PATH}
        title="Logout"
        className={buttonClass({
          variant: 'ghost',
          size: 'small',
          className: '-mr-3 h-11 shrink-0',
        })}
        onClick={(event) => void saveFirst(event)}
      >
        {step === 'saving' ? <LoaderCircle className="animate-spin" /> : <LogOut />}
        <span className="sr-only">Logout</span>
      </a>
      {step === 'asking' && (
        <UnsavedWorkDialog
          onStay={() => {
            setStep('idle');
          }}
        />
      )}
    </>
  );
}

function UnsavedWorkDialog({ onStay }: { onStay: () => void }) {
  const { store } = useSaveQueue();
  const { changes } = useUnsaved();
  const what = changes.length > 0 ? plural(changes.length, 'change') : 'your latest studying';

  return (
    <Dialog title="Log out with unsaved work?" onClose={onStay}>
      <p className="text-muted">
        We could not save {what} yet.{' '}
        {store.hasWorkInMemory()
          ? 'This browser cannot keep your work, so logging out now loses it.'
          : 'Your work stays in this browser, and is saved when you next sign in here.'}{' '}
        {changes.some(({ kind }) => kind === 'answer') &&
          "Quiz answers count only if they are saved before the quiz's time runs out."}
      </p>
      <div className="mt-5 flex justify-end gap-3 max-sm:flex-col">
        <Button variant="secondary" onClick={logOut}>
          Log out anyway
        </Button>
        <Button data-first-focus onClick={onStay}>
          Stay signed in
        </Button>
      </div>
    </Dialog>
  );
}
