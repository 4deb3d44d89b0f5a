import type { TableProps } from 'antd';
import type { ComponentProps } from 'react';

const components = { table: (props: ComponentProps<'table'>) => <table {...props} tabIndex={0} /> };

/** Lets a table scroll sideways below a width. It takes the focus, so the arrow keys scroll it too. */
export const horizontalScroll = (x: NonNullable<TableProps['scroll']>['x']) => ({
  scroll: { x },
  components,
});
