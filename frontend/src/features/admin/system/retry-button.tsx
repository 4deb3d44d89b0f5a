import { RotateCw } from 'lucide-react';
import type { ComponentProps } from 'react';
import { ActionButton } from '../ui/action-button';

export function RetryButton(
  props: Pick<ComponentProps<typeof ActionButton>, 'action' | 'successMessage' | 'children'>,
) {
  return <ActionButton icon={<RotateCw size={14} />} {...props} />;
}
