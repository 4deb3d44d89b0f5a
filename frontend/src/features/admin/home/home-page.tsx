import { Skeleton } from 'antd';
import { Suspense } from 'react';
import { useBrand } from '../../../shared/ui/brand';
import * as features from '../admin-features';
import { Page } from '../ui/page';
import { AttentionList } from './attention-list';

const FEATURES = Object.values(features);
const ATTENTION_SOURCES = FEATURES.flatMap(({ attentionSources = [] }) => attentionSources);

export default function HomePage() {
  return (
    <Page
      title="Home"
      description={`How ${useBrand().name} is doing, and what is waiting for you.`}
    >
      <AttentionList sources={ATTENTION_SOURCES} />
      {FEATURES.map(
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
