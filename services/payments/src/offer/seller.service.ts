import type { Seller, SellerInput } from '@academy/contracts';
import { AcademyName } from '@academy/platform';
import { Injectable } from '@nestjs/common';
import { SellerRepository } from './seller.repository';

const NO_DETAILS = { address: null, vatNumber: null, email: null };

@Injectable()
export class SellerService {
  constructor(
    private readonly sellerRepository: SellerRepository,
    private readonly academyName: AcademyName,
  ) {}

  /** Until an admin has entered one, the academy sells under its own name. */
  async get(): Promise<Seller> {
    const entered = await this.sellerRepository.find();
    return entered ?? { name: await this.academyName.read(), ...NO_DETAILS };
  }

  save(seller: SellerInput): Promise<void> {
    return this.sellerRepository.save({ ...NO_DETAILS, ...seller });
  }
}
