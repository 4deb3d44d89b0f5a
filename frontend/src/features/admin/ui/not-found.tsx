import { SearchX } from 'lucide-react';
import { hasStatus } from '../../../shared/api/errors';
import { Message } from '../../../shared/ui/message';
import { Page } from './page';

/** A malformed id is refused with 400, and names no record either. */
export const isNotFound = (error: unknown) => hasStatus(error, 400, 404);

export function UnknownPage() {
  return (
    <Page title="Page not found">
      <NotFound text="The back office has no page at this address. Choose one from the menu." />
    </Page>
  );
}

export function NotFound({ text }: { text: string }) {
  return (
    <div className="card">
      <Message icon={SearchX} heading="h3" title="Nothing is here" text={text} />
    </div>
  );
}
