import { readInput, type InputClass } from '@academy/contracts';
import { Injectable, type ArgumentMetadata, type PipeTransform } from '@nestjs/common';

/** Checks each `@Body()` and `@Query()` against its class in the contracts. */
@Injectable()
export class InputPipe implements PipeTransform {
  transform(value: unknown, { type, metatype, data: field }: ArgumentMetadata): unknown {
    if ((type !== 'body' && type !== 'query') || field !== undefined) return value;
    // A class that is imported only as a type leaves no trace here, and would check nothing.
    if (!metatype || metatype === Object) throw new Error(`A ${type} has no input class`);

    // Fastify's query object has a prototype of its own, which class-transformer would follow.
    const data = type === 'query' ? { ...(value as object) } : value;
    return readInput(metatype as InputClass, data === undefined ? {} : data);
  }
}
