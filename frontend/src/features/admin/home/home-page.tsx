import { Skeleton } from 'antd';
import { Suspense } from 'react';
import { useUser } from '../../../shared/account/user';
import { useBrand } from '../../../shared/ui/brand';
import { isPermitted, listPermittedFeatures } from '../shell/permitted-features';
import { Page } from '../ui/page';
import { AttentionList } from './attention-list';

export default function HomePage() {
  const user = useUser();
  const features = listPermittedFeatures(user);
  const sources = features
    .flatMap(({ attentionSources = [] }) => attentionSources)
    .filter((source) => isPermitted(user, source));

  return (
    <Page
      title="Home"
      description={`How ${useBrand().name} is doing, and what is waiting for you.`}
    >
      <AttentionList sources={sources} />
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
