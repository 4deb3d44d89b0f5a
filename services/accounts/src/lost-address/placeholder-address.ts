/**
 * The journal holds no addresses, so a restore cannot know the one that an account has moved to.
 * The account gets this one, which no mail can reach, and keeps its former one to sign in with.
 */
export const placeholderAddress = (userId: string) => `${userId}@address-lost.invalid`;
