import { createHash, randomBytes } from 'node:crypto';
import type { CookieSerializeOptions } from '@fastify/cookie';
import { and, eq, gt, lte, or, type SQL } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import type { Database } from '../db/open.ts';
import { sessions, users, type User } from '../db/schema.ts';

const COOKIE = 'campus_session';
const COOKIE_OPTIONS: CookieSerializeOptions = { path: '/', httpOnly: true, sameSite: 'lax' };
const LIFETIME_SECONDS = 7 * 24 * 60 * 60;

/** Replaces the session that the request came with, and sweeps out the expired ones. */
export async function startSession(db: Database, reply: FastifyReply, user: User): Promise<void> {
  const token = randomBytes(32).toString('base64url');
  const expiresAt = new Date(Date.now() + LIFETIME_SECONDS * 1000).toISOString();
  await db.batch([
    db
      .delete(sessions)
      .where(or(sessionOf(reply.request), lte(sessions.expiresAt, new Date().toISOString()))),
    db.insert(sessions).values({ tokenHash: hash(token), userId: user._id, expiresAt }),
  ]);
  reply.setCookie(COOKIE, token, { ...COOKIE_OPTIONS, maxAge: LIFETIME_SECONDS });
}

export async function endSession(db: Database, reply: FastifyReply): Promise<void> {
  await db.delete(sessions).where(sessionOf(reply.request));
  reply.clearCookie(COOKIE, COOKIE_OPTIONS);
}

export async function signedInUser(db: Database, request: FastifyRequest): Promise<User | undefined> {
  const isLive = and(gt(sessions.expiresAt, new Date().toISOString()), eq(users.status, 'approved'));
  const [row] = await db
    .select({ user: users })
    .from(sessions)
    .innerJoin(users, eq(users._id, sessions.userId))
    .where(and(sessionOf(request), isLive));
  return row?.user;
}

function sessionOf(request: FastifyRequest): SQL {
  return eq(sessions.tokenHash, hash(request.cookies[COOKIE] ?? ''));
}

/** Only hashes are stored, so a copy of the database signs nobody in. */
function hash(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
