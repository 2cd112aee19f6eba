/** The same for texts that differ only in case, spacing or how their accents are composed. */
export const sameValueKey = (text: string): string =>
  text
    .replace(/[\s\p{Cf}]/gu, '')
    .normalize()
    .toLowerCase();

const NATIONAL_DIGITS = 10;

/** The same however a phone number is spaced, and with or without its country code or leading zero. */
export const sameNumberKey = (phone: string): string =>
  phone.replace(/\D/g, '').slice(-NATIONAL_DIGITS) || sameValueKey(phone);
