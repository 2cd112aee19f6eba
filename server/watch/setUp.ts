/** The operator's file. Its passwords and addresses are secrets, so no message here quotes a value. */
import { readFile, stat } from 'node:fs/promises';
import { z } from 'zod';
import { StartupError } from '../http/errors.ts';

const address = (protocol: RegExp, error: string, isRight: (url: URL) => boolean = () => true) =>
  z
    .string({ error })
    .trim()
    .refine((text) => {
      const url = URL.parse(text);
      return url !== null && protocol.test(url.protocol) && url.hostname !== '' && isRight(url);
    }, error);

const email = (error: string) =>
  z
    .string({ error })
    .trim()
    .toLowerCase()
    .regex(/^[^\s@<>]+@[^\s@<>]+$/, error);

const account = z.strictObject(
  {
    email: email('must be the account’s email address'),
    password: z.string({ error: 'must be the account’s password, in quotes' }).min(1, 'must not be empty'),
    webhook: address(
      /^https?:$/,
      'must be an https:// address, with no user name in it',
      (url) => !url.username,
    ).optional(),
  },
  { error: 'must have "email" and "password", and may have only "webhook" besides' },
);

const file = z.strictObject(
  {
    publicUrl: address(
      /^https?:$/,
      'must be where admins open the console, such as https://admin.campus.example, with no path',
      (url) => url.href === `${url.origin}/`,
    ).transform((text) => new URL(text).origin),
    smtp: address(
      /^smtps?:$/,
      'must be an address such as smtp://user:password@mail.campus.example:587, with any / ? # of the password percent-encoded',
    ).optional(),
    from: z
      .string({ error: 'must be an email address' })
      .trim()
      .regex(/^.+@.+$/, 'must be an email address')
      .optional(),
    accounts: z
      .array(account, { error: 'must be a list of accounts' })
      .min(1, 'must have at least one account')
      .refine((all) => new Set(all.map((one) => one.email)).size === all.length, 'has the same email twice'),
  },
  { error: 'must have "publicUrl" and "accounts", and may have only "smtp" and "from" besides' },
);

export type SetUp = z.infer<typeof file>;
export type Account = z.infer<typeof account>;

const OPEN_TO_OTHERS = 0o006;

export async function readSetUp(path: string): Promise<SetUp> {
  const refusal = (reason: string): StartupError =>
    new StartupError(`Cannot use the watch file ${path}: ${reason}`);

  const [{ mode }, bytes] = await Promise.all([stat(path), readFile(path)]).catch(
    ({ code }: NodeJS.ErrnoException) => {
      throw refusal(code === 'ENOENT' ? 'there is no such file.' : `it cannot be read (${code}).`);
    },
  );
  // Windows has no such bits, and reports them as set.
  if (mode & OPEN_TO_OTHERS && process.platform !== 'win32') {
    throw refusal('it holds passwords, and is open to every user of this machine. Run chmod 600 on it.');
  }

  let json: unknown;
  try {
    json = JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    throw refusal('it is not JSON in UTF-8. Look for a stray comma, a comment or curly quotes.');
  }
  const { data, error } = file.safeParse(json);
  if (data) return data;
  const faults = error.issues.map(({ path, message }) => `${z.core.toDotPath(path) || 'it'} ${message}`);
  throw refusal(`${faults.slice(0, 3).join('; ')}.`);
}
