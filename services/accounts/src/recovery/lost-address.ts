/**
 * The journal holds no addresses, so a restore cannot know the one that an account has moved to.
 * The account gets an address that no mail can reach. Its former one becomes its pending address,
 * which serves to sign in with the password, and to nothing else.
 */
export const LOST_ADDRESS_ENDING = '@address-lost.invalid';

export const lostAddressOf = (userId: string) => userId + LOST_ADDRESS_ENDING;
