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
    this.foundProjections ??= this.find<AnyProjection>(Projection);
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

  private find<Instance>(decorator: { KEY: string }): Instance[] {
    const providers = this.discovery.getProviders({ metadataKey: decorator.KEY });
    return providers.map(({ instance }) => instance as Instance);
  }
}
