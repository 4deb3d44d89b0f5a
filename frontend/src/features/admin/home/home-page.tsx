import { Skeleton } from 'antd';
import { Suspense } from 'react';
import { useUser } from '../../../shared/account/user';
import { useBrand } from '../../../shared/ui/brand';
import { isPermitted, listPermittedFeatures } from '../shell/permitted-features';
import { Page } from '../ui/page';
import { AttentionList } from './attention-list';
import { Shortcuts } from './shortcuts';

export default function HomePage() {
  const user = useUser();
  const { name } = useBrand();
  const features = listPermittedFeatures(user);
  const sources = features
    .flatMap(({ attentionSources = [] }) => attentionSources)
    .filter((source) => isPermitted(user, source));

  return (
    <Page
      title="Home"
      description={
        user.role === 'admin'
          ? `How ${name} is doing, and what is waiting for you.`
          : `Your work at ${name}.`
      }
    >
      {sources.length > 0 && <AttentionList sources={sources} />}
      {user.role !== 'admin' && <Shortcuts entries={features.map(({ menuEntry }) => menuEntry)} />}
      {features.map(
        ({ menuEntry, HomePanel }) =>
          HomePanel && (
            <Suspense key={menuEntry.to} fallback={<Skeleton active />}>
              <HomePanel />
            </Suspense>
          ),
      )}
    </Page>
  );
}
