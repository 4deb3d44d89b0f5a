import { CloudAlert, RotateCw } from 'lucide-react';
import type { ComponentProps, ReactNode } from 'react';
import type { Loadable } from '../api/combine-queries';
import { explain } from '../api/errors';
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
