import type { Site } from '@academy/api-types';
import { isOpenToAll } from '@academy/contracts/access';
import { BadgeCheck, Clock, LockOpen } from 'lucide-react';
import { useOptionalUser } from '../../shared/account/user';
import { CATALOGUE } from '../../shared/catalogue/paths';
import { useCurrentCourse, usePathInCourse } from '../../shared/course/current-course';
import { useHasCourse } from '../../shared/course/use-has-course';
import { withReturnTo } from '../../shared/lib/paths';
import { FreeModuleLink } from '../../shared/sales/free-module-link';
import { isFreeCourse } from '../../shared/sales/offer';
import { ButtonLink } from '../../shared/ui/button';
import { Message } from '../../shared/ui/message';
import { BundleOffers, useBundles } from './bundle-offers';

function explainUnsold({ course }: Site): string {
  if (course?.status === 'draft') return 'It cannot be bought until it is published.';
  if (course?.status === 'archived') return 'It is no longer sold, and stays open to you.';
  if (course?.access === 'invitation') return 'It is by invitation, and is not sold.';
  return 'It is not sold on its own at the moment.';
}

/** The pricing page of a course whose own product is not on sale. */
export function UnsoldCourse({ site }: { site: Site }) {
  const user = useOptionalUser();
  const hasCourse = useHasCourse();
  const { hasSeveral } = useCurrentCourse();
  const modulesPath = usePathInCourse()('/courses');
  const isInBundle = useBundles().length > 0;
  const title = site.course?.title ?? 'This course';
  const toCourse = <ButtonLink to={modulesPath}>Go to the course</ButtonLink>;

  if (isFreeCourse(site)) {
    return (
      <Message
        icon={LockOpen}
        tone="success"
        heading="h1"
        title="There is nothing to pay"
        text={
          isOpenToAll(site.accessMode)
            ? 'In this academy, every module is open to everyone who has an account.'
            : `${title} is free. Every module is open to everyone who has an account.`
        }
      >
        {user ? (
          toCourse
        ) : (
          <ButtonLink to={withReturnTo('/register', hasSeveral ? modulesPath : '/')}>
            Create your account
          </ButtonLink>
        )}
      </Message>
    );
  }

  return (
    <>
      {hasCourse ? (
        <Message
          icon={BadgeCheck}
          tone="success"
          heading="h1"
          title={`You already have ${title}`}
          text={explainUnsold(site)}
        >
          {toCourse}
        </Message>
      ) : (
        <Message
          icon={Clock}
          tone="warning"
          heading="h1"
          title={isInBundle ? 'Sold as part of a bundle' : 'Not on sale just yet'}
          text={`${title} cannot be bought ${isInBundle ? 'on its own' : 'for now'}.`}
        >
          <p className="w-full text-muted empty:hidden">
            <FreeModuleLink site={site} />
          </p>
          {hasSeveral && !isInBundle && (
            <ButtonLink to={CATALOGUE}>Browse the catalogue</ButtonLink>
          )}
        </Message>
      )}
      <BundleOffers />
    </>
  );
}
