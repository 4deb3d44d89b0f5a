import type { DataSubject, Records } from '@academy/contracts';
import { DiscoveryService } from '@nestjs/core';

/** Marks a provider that adds one feature's records to the download of someone's data. */
export const Exporter = DiscoveryService.createDecorator<undefined>();

export interface Exporter {
  /** The keys become those of the service's part of the file, so no two exporters share one. */
  export(subject: DataSubject): Promise<Records>;
}
