import { randomBytes, scrypt, timingSafeEqual } from 'node:crypto';
import { promisify } from 'node:util';

const KEY_BYTES = 64;
const deriveKey = promisify<string, string, number, Buffer>(scrypt);

export async function hashPassword(password: string): Promise<string> {
  const salt = randomBytes(16).toString('hex');
  const key = await deriveKey(password, salt, KEY_BYTES);
  return `${salt}:${key.toString('hex')}`;
}

/** Takes as long without a hash as with one, so that timing does not tell which accounts exist. */
export async function verifyPassword(password: string, hash: string | null | undefined): Promise<boolean> {
  const [salt = '', expected] = hash?.split(':') ?? [];
  const key = await deriveKey(password, salt, KEY_BYTES);
  return expected !== undefined && timingSafeEqual(key, Buffer.from(expected, 'hex'));
}
