import { Injectable } from '@nestjs/common';
import { DiscoveryService } from '@nestjs/core';
import { Eraser, erasureReaction } from './eraser';
import { Exporter } from './exporter';
import { Projection, type AnyProjection } from './projection';
import { Reaction } from './reaction';

/** Finds what a service's feature modules have brought. Ask once Nest has made the providers. */
@Injectable()
export class FeatureRegistry {
  private foundProjections?: AnyProjection[];

  constructor(private readonly discovery: DiscoveryService) {}

  /** Every command asks for these, so they are looked up once. */
  get projections(): AnyProjection[] {
    this.foundProjections ??= this.findProjections();
    return this.foundProjections;
  }

  /** The erasers come last, so that they also remove what the same batch has just written. */
  get reactions(): Reaction[] {
    const reactions = this.find<Reaction>(Reaction);
    const erasers = this.find<Eraser>(Eraser);
    return erasers.length > 0 ? [...reactions, erasureReaction(erasers)] : reactions;
  }

  get exporters(): Exporter[] {
    return this.find<Exporter>(Exporter);
  }

  private findProjections(): AnyProjection[] {
    const projections = this.find<AnyProjection>(Projection);
    // They would share a stored version, or a rebuild of one would drop the other's rows.
    const name = findRepeated(projections.map(({ name }) => name));
    if (name) throw new Error(`Two projections are named ${name}`);
    const table = findRepeated(projections.flatMap(({ tables }) => tables));
    if (table) throw new Error(`Two projections have the table ${table}`);
    return projections;
  }

  private find<Instance>(decorator: { KEY: string }): Instance[] {
    const providers = this.discovery.getProviders({ metadataKey: decorator.KEY });
    // Nest makes an instance for each module that lists a class, and each would get every event.
    const repeated = findRepeated(providers.map(({ metatype }) => metatype));
    if (repeated) throw new Error(`${repeated.name} is among the providers of two Nest modules`);
    return providers.map(({ instance }) => instance as Instance);
  }
}

function findRepeated<Item>(items: Item[]): Item | undefined {
  return items.find((item, index) => items.indexOf(item) < index);
}
