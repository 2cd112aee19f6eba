/** The two ways out. A failure is given by its code and our own words, as its message may hold an address or a password. */
import { createTransport } from 'nodemailer';
import type { Message } from './messages.ts';

const TIMEOUT_MS = 15_000;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/** What an operator should look at, for the codes of nodemailer and Node. */
const CAUSES: Record<string, string> = {
  EAUTH: 'it refused the user name or password',
  EENVELOPE: 'it refused the sender or the recipient',
  ETLS: 'it would not start TLS',
  ESOCKET: 'no connection: check its host, port and certificate, and smtp:// against smtps://',
  ECONNECTION: 'it closed the connection',
  ECONNREFUSED: 'nothing listens at its host and port',
  ETIMEDOUT: 'it did not answer in time',
  EDNS: 'its host name is not known',
  ENOTFOUND: 'its host name is not known',
};

const explained = (code: string): string => (code in CAUSES ? `${code}, ${CAUSES[code]}` : code);

export class DeliveryError extends Error {
  /** The server is up, and will probably refuse this again. */
  readonly isRefusal: boolean;
  /** The server gave no answer, so it would fail for anyone. */
  readonly isSilence: boolean;

  constructor(
    code: string,
    { isRefusal = false, isSilence = false }: { isRefusal?: boolean; isSilence?: boolean },
  ) {
    super(code);
    this.isRefusal = isRefusal;
    this.isSilence = isSilence;
  }
}

export interface Mailer {
  send(from: string, to: string, message: Message): Promise<void>;
  /** Connects and signs in, and sends nothing. */
  verify(): Promise<void>;
}

export function createMailer(smtp: string): Mailer {
  const { hostname, username } = new URL(smtp);
  const transport = createTransport({
    url: smtp,
    connectionTimeout: TIMEOUT_MS,
    greetingTimeout: TIMEOUT_MS,
    socketTimeout: 2 * TIMEOUT_MS,
    // A relay on this machine seldom has a certificate for its name. Elsewhere, no password goes in the clear.
    ...(LOOPBACK.test(hostname) ? { tls: { rejectUnauthorized: false } } : { requireTLS: username !== '' }),
  });

  function fail({ code = 'failed', responseCode = 0 }: { code?: string; responseCode?: number }): never {
    throw new DeliveryError(responseCode ? `${explained(code)}, SMTP ${responseCode}` : explained(code), {
      isRefusal: responseCode >= 500,
      isSilence: !responseCode,
    });
  }

  return {
    async send(from, address, message) {
      const headers = { 'Auto-Submitted': 'auto-generated' };
      await transport.sendMail({ from, to: { name: '', address }, headers, ...message }).catch(fail);
    },
    verify: async () => void (await transport.verify().catch(fail)),
  };
}

export async function postToWebhook(webhook: string, { text }: Message): Promise<void> {
  const response = await fetch(webhook, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify({ text }),
    // The operator named this address and no other.
    redirect: 'manual',
    signal: AbortSignal.timeout(TIMEOUT_MS),
  }).catch(({ cause }: { cause?: NodeJS.ErrnoException }) => {
    throw new DeliveryError(explained(cause?.code ?? 'no answer'), { isSilence: true });
  });
  await response.body?.cancel();
  const { ok, status } = response;
  if (!ok) throw new DeliveryError(`HTTP ${status}`, { isRefusal: status < 500 && status !== 429 });
}
