import { Link } from 'react-router-dom';

export const BRAND = 'AI Business Academy';

export function Brand() {
  return (
    <Link to="/" className="flex shrink-0 items-center gap-2.5 rounded-control">
      <img src="/favicon.svg" alt="" className="size-8" />
      <span className="text-sm/4 font-semibold tracking-tight max-sm:w-22 sm:text-base">
        {BRAND}
      </span>
    </Link>
  );
}
