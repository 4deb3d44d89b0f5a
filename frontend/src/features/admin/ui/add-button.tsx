import { Button, type ButtonProps } from 'antd';
import { Plus } from 'lucide-react';

/** The main action of a list. */
export function AddButton(props: Pick<ButtonProps, 'onClick' | 'children'>) {
  return <Button type="primary" icon={<Plus size={16} />} {...props} />;
}
