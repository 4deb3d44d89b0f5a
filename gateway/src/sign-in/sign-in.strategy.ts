import { Injectable } from '@nestjs/common';
import { PassportStrategy } from '@nestjs/passport';
import type { FastifyRequest } from 'fastify';
import { Strategy } from 'passport-custom';
import { type SignIn, SignInService } from './sign-in.service';

@Injectable()
export class SignInStrategy extends PassportStrategy(Strategy, 'sign-in') {
  constructor(private readonly signIns: SignInService) {
    super();
  }

  validate(request: FastifyRequest): Promise<SignIn | undefined> {
    return this.signIns.authenticate(request);
  }
}
