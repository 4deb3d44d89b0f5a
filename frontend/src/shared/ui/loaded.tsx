import { CloudAlert, RotateCw, WifiOff } from 'lucide-react';
import { useEffect, type ComponentProps, type ReactNode } from 'react';
import type { Loadable } from '../api/combine-queries';
import { ConnectionError, explain } from '../api/errors';
import { listen } from '../lib/listen';
import { Button } from './button';
import { Message } from './message';

interface Props<Data> {
  load: Loadable<Data>;
  /** Completes "We could not load". */
  what: string;
  heading?: ComponentProps<typeof Message>['heading'];
  placeholder: ReactNode;
  children: (data: Data) => ReactNode;
}

/** Shows a load's data, its failure or its placeholder. Data outlasts a refresh that fails. */
export function Loaded<Data>({ load, what, heading, placeholder, children }: Props<Data>) {
  if (load.data !== undefined) return children(load.data);
  if (!load.error) return placeholder;
  if (load.error instanceof ConnectionError && !navigator.onLine) {
    return <NeedsConnection what={what} heading={heading} onReturn={load.refetch} />;
  }

  return (
    <div role="alert">
      <Message
        icon={CloudAlert}
        tone="danger"
        heading={heading}
        title={`We could not load ${what}`}
        text={explain(load.error)}
      >
        <Button variant="secondary" onClick={() => void load.refetch()}>
          <RotateCw /> Try again
        </Button>
      </Message>
    </div>
  );
}

interface OfflineProps extends Pick<Props<unknown>, 'what' | 'heading'> {
  onReturn: () => unknown;
}

/** Someone who studies offline knows why, so this is no alarm. */
function NeedsConnection({ what, heading, onReturn }: OfflineProps) {
  useEffect(() => listen(window, ['online'], () => onReturn()), [onReturn]);

  return (
    <Message
      icon={WifiOff}
      heading={heading}
      title="This needs a connection"
      text={`We will load ${what} when you are back online.`}
    />
  );
}
