import {
  conflict,
  findSaleStatus,
  invalid,
  MAIN_PRODUCT_ID,
  type CallRequest,
  type OrderTerms,
  type Price,
  type Sale,
} from '@academy/contracts';
import { Injectable } from '@nestjs/common';
import { parseAmount } from '../amounts';
import { OfferService } from '../offer/offer.service';
import { checkoutChanged } from '../payments.errors';
import { ProductService } from '../products/product.service';
import { TeamService } from '../teams/team.service';

/** The copy of a product that an order keeps. */
export type SoldProduct = Price & Pick<OrderTerms, 'productId' | 'courseIds'>;

/** Says what a checkout sells. */
@Injectable()
export class SaleService {
  constructor(
    private readonly offers: OfferService,
    private readonly products: ProductService,
    private readonly teams: TeamService,
  ) {}

  async getProductToBuy(request: CallRequest<'payments.product-to-buy'>) {
    const { productId, teamId } = request.input;
    const team = teamId ? await this.teams.getManageable({ orderId: teamId }, request) : undefined;
    const wanted = productId ?? team?.firstOrder.productId ?? MAIN_PRODUCT_ID;
    if (team && wanted !== team.firstOrder.productId) {
      throw invalid({ productId: "Must be that of the team's other seats" });
    }
    const { id, courseIds } = await this.products.getById(wanted, await this.offers.load());
    return { id, courseIds };
  }

  async getSoldProduct({ productId, courses }: Sale): Promise<SoldProduct> {
    const offer = await this.offers.load();
    const product = await this.products.getById(productId, offer);
    const { courseIds, price } = product;
    // The product was edited after the gateway looked its courses up.
    if (courses.map(({ id }) => id).join() !== courseIds.join()) throw checkoutChanged();

    const name = product.name ?? courses[0]?.title;
    const status = findSaleStatus(product, courses);
    if (status === 'free') throw conflict('not_for_sale', 'This is free: just sign in.');
    if (status !== 'on_sale' || price === null || !name) {
      throw conflict('not_for_sale', 'This is not on sale at the moment.');
    }
    const { currency, guaranteeDays } = offer;
    const unitPrice = parseAmount('price', price, currency);
    return { productId, courseIds, name, unitPrice, currency, guaranteeDays };
  }
}
