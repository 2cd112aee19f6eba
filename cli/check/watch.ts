import { createMailer, postToWebhook } from '../../server/watch/channels.ts';
import { writeMessage } from '../../server/watch/messages.ts';
import { describeFailure, Session } from '../../server/watch/Session.ts';
import type { SetUp } from '../../server/watch/setUp.ts';
import { connectDirectly } from '../../server/proxy/connectDirectly.ts';
import { Gateway } from '../../server/proxy/Gateway.ts';
import { calls } from '../../src/dataProvider/endpoints.ts';
import { REPORTS } from '../../src/dataProvider/journal/reportFields.ts';
import { pageReader } from '../../src/dataProvider/paging.ts';
import { fails, untested, works, type Outcome } from './finding.ts';

export interface WatchFinding extends Outcome {
  subject: string;
}

async function attempt(subject: string, test: () => Promise<string>): Promise<WatchFinding> {
  return { subject, ...(await test().then(works, (error: unknown) => fails(describeFailure(error)))) };
}

/** Tries the mail server, each account and each webhook as the watch would use them. A webhook gets a test message. */
export async function* checkWatch(
  api: string,
  { smtp, accounts, publicUrl }: SetUp,
): AsyncGenerator<WatchFinding> {
  yield smtp
    ? await attempt('mail server', () =>
        createMailer(smtp)
          .verify()
          .then(() => 'connected, and sent nothing'),
      )
    : { subject: 'mail server', ...untested('the file has no "smtp", so no mail will be sent') };

  const platform = connectDirectly(new Gateway(new URL(`${api}/api`)), console);
  const watchers = new Map<string, string>();
  for (const account of accounts) {
    const { email, webhook } = account;
    const session = new Session(account, platform.send);
    let name = email;
    yield await attempt(email, async () => {
      const { scope, campus } = await session.signIn();
      name = campus || email;
      try {
        if (watchers.has(scope)) throw new Error(`${watchers.get(scope)} already watches its campus`);
        watchers.set(scope, email);
        await pageReader(session.http, REPORTS, {})(1, 1);
        return `reads the reports of ${campus || scope}`;
      } finally {
        await session.http.send('POST', calls.logOut).catch(() => undefined);
      }
    });
    if (!webhook) continue;
    const message = writeMessage({ kind: 'test', count: 1, urgent: 0, lines: [] }, name, publicUrl);
    yield await attempt(`webhook of ${email}`, () =>
      postToWebhook(webhook, message).then(() => 'took a test message'),
    );
  }
  await platform.close();
}
