import { Button } from 'antd';
import { ArrowDown, ArrowUp } from 'lucide-react';

interface Props {
  name: string;
  index: number;
  count: number;
  onMove: (to: number) => void;
}

/** At an end of the list a button is inert but not disabled, which would drop the keyboard's focus. */
export function MoveButtons({ name, index, count, onMove }: Props) {
  const moves = [
    { way: 'up', Icon: ArrowUp, to: index - 1 },
    { way: 'down', Icon: ArrowDown, to: index + 1 },
  ];

  return moves.map(({ way, Icon, to }) => {
    const isPossible = to >= 0 && to < count;
    return (
      <Button
        key={way}
        type="text"
        aria-label={`Move ${name} ${way}`}
        aria-disabled={!isPossible}
        className="shrink-0 aria-disabled:opacity-30"
        icon={<Icon size={16} />}
        onClick={() => {
          if (isPossible) onMove(to);
        }}
      />
    );
  });
}
