import type { ServiceName } from '@academy/contracts';
import { FeatureRegistry, historySize, rebuild, type AnyProjection } from '@academy/event-sourcing';
import { Log, OperatorError } from '@academy/platform';
import { withIdleService } from '../idle-service';
import { eachService, createProgressPrinter } from './each-service';

export function rebuildProjections(only?: ServiceName, projectionName?: string): Promise<void> {
  return eachService(only, (db, service, settings) =>
    withIdleService(service, { db, settings, log: Log.create(settings) }, async (app) => {
      let events = 0;
      for (const projection of select(app.get(FeatureRegistry).projections, projectionName)) {
        const size = await historySize(db, projection);
        const onProgress = createProgressPrinter(`${service.name} ${projection.name}`, size);
        events += await rebuild(db, projection, onProgress);
      }
      console.log(`${service.name}: rebuilt from ${events} events`);
    }),
  );
}

function select(projections: AnyProjection[], name: string | undefined): AnyProjection[] {
  if (name === undefined) return projections;

  const named = projections.find((projection) => projection.name === name);
  if (named) return [named];
  const names = projections.map((projection) => projection.name).sort();
  throw new OperatorError(`That service has no projection ${name}. It has ${names.join(', ')}.`);
}
