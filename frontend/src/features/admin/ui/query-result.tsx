import { Skeleton } from 'antd';
import type { ComponentProps } from 'react';
import { Loaded } from '../../../shared/ui/loaded';

/** A read's data, its failure with a retry, or the shape of what is coming. */
export function QueryResult<Data>(props: Omit<ComponentProps<typeof Loaded<Data>>, 'placeholder'>) {
  return <Loaded {...props} placeholder={<Skeleton active paragraph={{ rows: 6 }} />} />;
}
