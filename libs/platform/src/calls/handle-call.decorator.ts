import type { AnswerOf, CallRequest, CallName } from '@academy/contracts';
import { MessagePattern } from '@nestjs/microservices';

type Handler<Name extends CallName> = (
  request: CallRequest<Name>,
) => [AnswerOf<Name>] extends [null] ? Promise<void> : Promise<AnswerOf<Name>>;

/** Marks the method that answers a call. The compiler holds it to the call's contract. */
export function HandleCall<Name extends CallName>(name: Name) {
  return <Method extends Handler<Name>>(
    target: object,
    key: string,
    descriptor: TypedPropertyDescriptor<Method>,
  ): void => {
    MessagePattern(name)(target, key, descriptor);
  };
}
