import { BRAND } from './brand';

export function PageTitle({ children }: { children: string }) {
  return <title>{`${children} · ${BRAND}`}</title>;
}
