import rateLimit from '@fastify/rate-limit';
import { eq } from 'drizzle-orm';
import type { FastifyInstance } from 'fastify';
import { users } from '../db/schema.ts';
import { Refusal } from '../../http/errors.ts';
import { verifyPassword } from '../passwords.ts';
import type { Storage } from './call.ts';
import { ownAccount } from './collections.ts';
import { credentials } from './input.ts';
import { findRecord } from './records.ts';
import { endSession, NOT_APPROVED, startSession } from './sessions.ts';

/** The two calls that need no session. */
export async function authRoutes(app: FastifyInstance, { db }: Storage): Promise<void> {
  await app.register(rateLimit, { global: false });
  // By account, since every caller of a loopback server has the same address.
  const countAttempt = app.createRateLimit({
    max: 10,
    timeWindow: '1 minute',
    keyGenerator: (request) => credentials.parse(request.body).email,
  });

  app.post('/auth/signin', async (request, reply) => {
    const { email, password } = credentials.parse(request.body);

    const admin = db.select().from(users).where(eq(users.email, email)).get();
    const isVerified = await verifyPassword(password, admin?.passwordHash);

    // Counted once the slow part is over, so that sign-ins under way neither pass for failures nor outrun the count.
    const attempt = await countAttempt(request);
    if (!attempt.isAllowed && attempt.isExceeded) {
      await countAttempt(request, { refund: true });
      reply.header('retry-after', attempt.ttlInSeconds);
      throw new Refusal(429, `Too many failed sign-ins. Try again in ${attempt.ttlInSeconds} seconds.`);
    }
    if (!admin || !isVerified) throw new Refusal(401, 'Invalid email or password');
    await countAttempt(request, { refund: true });

    if (admin.status !== 'approved') throw new Refusal(403, NOT_APPROVED[admin.status]);
    await startSession(db, reply, admin);
    return {
      message: 'Signed in successfully',
      user: findRecord({ db, admin }, ownAccount, admin._id),
    };
  });

  app.post('/auth/logout', async (_request, reply) => {
    await endSession(db, reply);
    return { message: 'Logged out successfully' };
  });
}
