export const SERVICE_NAMES = [
  'accounts',
  'catalogue',
  'progress',
  'payments',
  'mentor',
  'admin',
] as const;
export type ServiceName = (typeof SERVICE_NAMES)[number];
