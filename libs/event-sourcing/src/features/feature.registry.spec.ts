import { Module } from '@nestjs/common';
import { DiscoveryModule, NestFactory } from '@nestjs/core';
import { Eraser, FeatureRegistry, Projection, Reaction } from '..';

/** The registry of a service that has a Nest module for each of these lists of providers. */
async function registryOf(...providerLists) {
  const features = providerLists.map((providers) => {
    @Module({ providers })
    class FeatureModule {}
    return FeatureModule;
  });
  @Module({ imports: [DiscoveryModule, ...features], providers: [FeatureRegistry] })
  class ServiceModule {}

  const app = await NestFactory.createApplicationContext(ServiceModule, {
    logger: false,
    abortOnError: false,
  });
  return app.get(FeatureRegistry);
}

function projection(name, table) {
  @Projection()
  class SampleProjection {
    name = name;
    tables = [table];
  }
  return SampleProjection;
}

@Reaction()
class ReceiptReaction {
  types = ['academy.shop.sold.v1'];
}

@Eraser()
class ReceiptEraser {}

it('finds what each feature brings, and puts the erasers behind the reactions', async () => {
  const registry = await registryOf(
    [ReceiptEraser, projection('totals', 'shop.totals')],
    [ReceiptReaction, projection('stock', 'shop.stock')],
  );

  expect(registry.projections.map(({ name }) => name)).toEqual(['totals', 'stock']);
  expect(registry.reactions.map(({ types }) => types)).toEqual([
    ['academy.shop.sold.v1'],
    ['academy.accounts.account-erased.v1'],
  ]);
});

it('refuses a class that two features provide, which would handle each event twice', async () => {
  const registry = await registryOf([ReceiptReaction], [ReceiptReaction]);
  expect(() => registry.reactions).toThrow('ReceiptReaction is among the providers of two');
});

it.each([
  ['totals', 'shop.stock', 'Two projections are named totals'],
  ['stock', 'shop.totals', 'Two projections have the table shop.totals'],
])('refuses the projection %s of %s beside totals of shop.totals', async (name, table, message) => {
  const registry = await registryOf([projection('totals', 'shop.totals'), projection(name, table)]);
  expect(() => registry.projections).toThrow(message);
});
