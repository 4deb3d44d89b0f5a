import { Button } from 'antd';
import { ChevronDown, ChevronRight, Plus, Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { MoveButtons } from '../../ui/move-buttons';
import { useConfirm } from '../../ui/use-confirm';
import { itemProblems, type ListName, type Problems } from '../draft/problems';
import type { FieldsProps } from './field';

const MAX_ITEMS = 100;

interface Props<Item> {
  list: ListName;
  noun: string;
  items: Item[];
  /** How many must remain. */
  min: number;
  max?: number;
  problems: Problems;
  getName: (item: Item) => string;
  newItem: () => Item;
  onChange: (items: Item[]) => void;
  /** Stand beside the button that adds one. */
  actions?: ReactNode;
  children: (item: FieldsProps<Item>) => ReactNode;
}

/** Sections or questions: each folds away, and can be moved and removed. */
export function ItemList<Item extends { id: string }>({
  list,
  noun,
  items,
  min,
  max = MAX_ITEMS,
  problems,
  getName,
  newItem,
  onChange,
  actions,
  children,
}: Props<Item>) {
  const confirm = useConfirm();
  const [openIds, setOpenIds] = useState(items.length === 1 ? items.map(({ id }) => id) : []);

  function add() {
    const item = newItem();
    setOpenIds([...openIds, item.id]);
    onChange([...items, item]);
  }

  const askToRemove = (item: Item, name: string) => {
    confirm(
      {
        title: `Remove ${name}?`,
        content: getName(item),
        okText: 'Remove',
      },
      () => {
        onChange(items.filter((each) => each !== item));
      },
    );
  };

  return (
    <div className="grid grid-cols-1 gap-2">
      {items.map((item, index) => {
        const name = `${noun} ${index + 1}`;
        const own = itemProblems(problems, list, item.id);
        const isOpen = openIds.includes(item.id) || Object.keys(own).length > 0;
        const others = openIds.filter((id) => id !== item.id);

        return (
          <div key={item.id} role="group" aria-label={name} className="rounded-control border">
            <div className="flex items-center p-1">
              <button
                type="button"
                aria-expanded={isOpen}
                className="flex min-h-9 min-w-0 flex-1 items-center gap-2 px-2 text-left"
                onClick={() => {
                  setOpenIds(isOpen ? others : [...others, item.id]);
                }}
              >
                {isOpen ? (
                  <ChevronDown size={16} className="shrink-0" />
                ) : (
                  <ChevronRight size={16} className="shrink-0" />
                )}
                <span className="text-muted tabular-nums">{index + 1}</span>
                <span className="truncate font-medium">
                  {getName(item) || `New ${noun.toLowerCase()}`}
                </span>
              </button>
              <MoveButtons
                name={name}
                index={index}
                count={items.length}
                onMove={(to) => {
                  onChange(items.toSpliced(index, 1).toSpliced(to, 0, item));
                }}
              />
              {items.length > min && (
                <Button
                  danger
                  type="text"
                  aria-label={`Remove ${name}`}
                  icon={<Trash2 size={16} />}
                  onClick={() => {
                    askToRemove(item, name);
                  }}
                />
              )}
            </div>
            {isOpen && (
              <div className="border-t px-3 pt-3 sm:px-4">
                {children({
                  value: item,
                  problems: own,
                  change(changes) {
                    // One that a problem opened stays open once the problem is gone.
                    setOpenIds([...others, item.id]);
                    onChange(items.with(index, { ...item, ...changes }));
                  },
                })}
              </div>
            )}
          </div>
        );
      })}
      {problems[list] && (
        <div role="alert" className="text-danger">
          {problems[list]}
        </div>
      )}
      <div className="flex flex-wrap gap-2">
        <Button icon={<Plus size={16} />} disabled={items.length >= max} onClick={add}>
          Add {noun}
        </Button>
        {actions}
      </div>
    </div>
  );
}
