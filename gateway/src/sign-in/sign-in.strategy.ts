import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import type { FastifyRequest } from 'fastify';
import { Strategy } from 'passport-custom';
import { SignIns, type Identity } from './sign-in.service';

@Injectable()
export class SignInStrategy extends PassportStrategy(Strategy, 'sign-in') {
  constructor(private readonly signIns: SignIns) {
    super();
  }

  validate(request: FastifyRequest): Promise<Identity | undefined> {
    return this.signIns.identify(request);
  }
}
