import { CircleCheck, Lock } from 'lucide-react';
import { useUser } from '../../shared/account/user';
import { explainAccess, type AccessSource } from '../../shared/orders/access-sources';
import { ButtonLink } from '../../shared/ui/button';
import { IconTile } from '../../shared/ui/icon-tile';
import { Panel } from '../../shared/ui/panel';

interface Props {
  hasAccess: boolean;
  sources: AccessSource[];
  /** A payment is on its way, so the learner must not be asked to pay again. */
  isPaying: boolean;
}

export function AccessPanel({ hasAccess, sources, isPaying }: Props) {
  const user = useUser();

  return (
    <Panel title="Your access">
      <div className="flex items-start gap-4">
        <IconTile icon={hasAccess ? CircleCheck : Lock} tone={hasAccess ? 'success' : 'neutral'} />
        <div className="grid min-w-0 flex-1 grid-cols-1 gap-1 text-sm text-muted">
          <p className="text-base font-semibold text-ink">
            {hasAccess ? 'You have the full course' : 'You have the free part of the course'}
          </p>
          {sources.map((source, index) => (
            <p key={index}>{explainAccess(source, user)}</p>
          ))}
          {!hasAccess && (
            <p>
              {isPaying
                ? 'The rest opens as soon as your payment is confirmed.'
                : 'The full course opens every module, quiz and template. Your progress carries over.'}
            </p>
          )}
          {!hasAccess && !isPaying && (
            <ButtonLink to="/pricing" className="mt-3 justify-self-start">
              See pricing
            </ButtonLink>
          )}
        </div>
      </div>
    </Panel>
  );
}
