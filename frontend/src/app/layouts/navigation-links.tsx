import clsx from 'clsx';
import { Link, useLocation } from 'react-router-dom';
import { isAt, useDestinations, type Place } from '../navigation';

interface Props {
  place: Place;
  className: string;
  /** Without it, the links have no icons. */
  iconClass?: string;
  onFollow?: () => void;
}

export function DestinationLinks({ place, className, iconClass, onFollow }: Props) {
  const { pathname } = useLocation();

  return useDestinations(place).map((destination) => (
    <Link
      key={destination.to}
      to={destination.to}
      aria-current={isAt(destination, pathname) ? 'page' : undefined}
      className={clsx(
        'flex items-center rounded-control font-medium text-muted hover:text-ink aria-[current]:text-brand-ink',
        className,
        destination.className,
      )}
      onClick={onFollow}
    >
      {iconClass && <destination.icon className={iconClass} />}
      {destination.label}
    </Link>
  ));
}
