import type { CallRequest, Records, ServiceName } from '@academy/contracts';
import { FeatureRegistry } from '@academy/event-sourcing';
import { HandleCall } from '@academy/platform';
import { Controller, type Type } from '@nestjs/common';

/** Answers for a service's part of someone's data download, from the exporters of its features. */
export function personalDataController(service: ServiceName): Type {
  @Controller()
  class PersonalDataController {
    constructor(private readonly features: FeatureRegistry) {}

    @HandleCall(`${service}.personal-data`)
    async export({ input }: CallRequest<`${ServiceName}.personal-data`>) {
      const records: Records = {};
      for (const exporter of this.features.exporters) {
        Object.assign(records, await exporter.export(input));
      }
      return records;
    }
  }
  return PersonalDataController;
}
