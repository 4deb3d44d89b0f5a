import type { Analytics, ModuleSummary } from '@academy/api-types';

/** A period's analytics, with the modules that its records name by id. */
export interface Results extends Analytics {
  modules: ModuleSummary[];
}
