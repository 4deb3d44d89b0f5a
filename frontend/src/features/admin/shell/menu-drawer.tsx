import { MenuIcon } from 'lucide-react';
import { useState } from 'react';
import { Brand } from '../../../shared/ui/brand';
import { CloseButton, Modal } from '../../../shared/ui/dialog';
import { SideMenu } from './side-menu';

/** The side menu of a narrow screen, with the button that opens it. */
export function MenuDrawer() {
  const [isOpen, setOpen] = useState(false);

  function close() {
    setOpen(false);
  }

  return (
    <>
      <button
        type="button"
        aria-label="Menu"
        aria-haspopup="dialog"
        className="-ml-2 grid size-11 shrink-0 place-items-center rounded-control hover:bg-sunken lg:hidden"
        onClick={() => {
          setOpen(true);
        }}
      >
        <MenuIcon className="size-5" />
      </button>
      {isOpen && (
        <Modal
          aria-label="Menu"
          className="ml-0 h-dvh max-h-none max-w-72 rounded-none border-y-0 border-l-0"
          onClose={close}
          onClick={({ target, currentTarget }) => {
            // The content fills the dialog, so only a click on the backdrop has it as its target.
            if (target === currentTarget) close();
          }}
        >
          <div className="min-h-full">
            <div className="sticky top-0 flex h-14 items-center justify-between border-b bg-surface pr-2 pl-5">
              <Brand />
              <CloseButton onClick={close} />
            </div>
            <SideMenu onNavigate={close} />
          </div>
        </Modal>
      )}
    </>
  );
}
