/** The same for texts that differ only in case, spacing or how their accents are composed. */
export const sameValueKey = (text: string): string =>
  text
    .replace(/[\s\p{Cf}]/gu, '')
    .normalize()
    .toLowerCase();

const NATIONAL_DIGITS = 10;
const NUMBER = /\+?\d(?:[\d\s().-]*\d)?/g;
/** A country code or a trunk zero, before a whole national number. */
const PREFIXED = /^(\+\d{1,4}|00\d{1,4}|0?91|0)\d{10}$/;

/** The same however its numbers are spaced, and with or without their country code or leading zero. */
export function sameNumberKey(phone: string): string {
  const numbers = (phone.match(NUMBER) ?? []).map((number) => {
    const digits = number.replace(/[^\d+]/g, '');
    return PREFIXED.test(digits) ? digits.slice(-NATIONAL_DIGITS) : digits.replace('+', '');
  });
  return numbers.join('/') || sameValueKey(phone);
}
