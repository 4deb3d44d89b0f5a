import { Descriptions, type DescriptionsProps } from 'antd';
import type { ReactNode } from 'react';

interface Props {
  items: Record<string, ReactNode>;
  column?: DescriptionsProps['column'];
}

/** Ant Design's own colour for labels has too little contrast. */
const STYLES = { label: { color: 'var(--color-muted)', width: '8.5rem', flexShrink: 0 } };

/** Leaves out those that have no value. */
export function DescriptionList({ items, column = 1 }: Props) {
  const rows = Object.entries(items)
    .filter(([, children]) => Boolean(children))
    .map(([label, children]) => ({ key: label, label, children }));
  return <Descriptions size="small" colon={false} column={column} styles={STYLES} items={rows} />;
}
