import { createHash, randomBytes } from 'node:crypto';
import type { CookieSerializeOptions } from '@fastify/cookie';
import { and, eq, gt, lte, or, sql, type SQL } from 'drizzle-orm';
import type { FastifyReply, FastifyRequest } from 'fastify';
import { Refusal } from '../../http/errors.ts';
import { commit, perDatabase, type Database } from '../db/open.ts';
import { sessions, users, type User } from '../db/schema.ts';

const COOKIE = 'campus_session';
const COOKIE_OPTIONS: CookieSerializeOptions = { path: '/', httpOnly: true, sameSite: 'lax' };
const LIFETIME_SECONDS = 7 * 24 * 60 * 60;

export const NOT_APPROVED = {
  pending: 'Your account is waiting for approval',
  rejected: 'Your account was rejected',
};

/** Replaces the session that the request came with, and sweeps out the expired ones. */
export async function startSession(db: Database, reply: FastifyReply, user: User): Promise<void> {
  const token = randomBytes(32).toString('base64url');
  const expiresAt = new Date(Date.now() + LIFETIME_SECONDS * 1000).toISOString();
  await commit(db, () => {
    db.delete(sessions)
      .where(or(sessionOf(reply.request), lte(sessions.expiresAt, new Date().toISOString())))
      .run();
    db.insert(sessions)
      .values({ tokenHash: hash(token), userId: user._id, expiresAt })
      .run();
  });
  reply.setCookie(COOKIE, token, { ...COOKIE_OPTIONS, maxAge: LIFETIME_SECONDS });
}

export async function endSession(db: Database, reply: FastifyReply): Promise<void> {
  await commit(db, () => db.delete(sessions).where(sessionOf(reply.request)).run());
  reply.clearCookie(COOKIE, COOKIE_OPTIONS);
}

const liveSession = perDatabase((db) =>
  db
    .select({ admin: users })
    .from(sessions)
    .innerJoin(users, eq(users._id, sessions.userId))
    .where(
      and(
        eq(sessions.tokenHash, sql.placeholder('tokenHash')),
        gt(sessions.expiresAt, sql.placeholder('now')),
      ),
    )
    .prepare(),
);

/** Refuses a request without a live session, or whose admin is no longer approved. */
export function signedInAdmin(db: Database, request: FastifyRequest): User {
  const session = liveSession(db).get({ tokenHash: tokenHashOf(request), now: new Date().toISOString() });
  if (!session) throw new Refusal(401, 'Please sign in');
  if (session.admin.status !== 'approved') throw new Refusal(401, NOT_APPROVED[session.admin.status]);
  return session.admin;
}

function sessionOf(request: FastifyRequest): SQL {
  return eq(sessions.tokenHash, tokenHashOf(request));
}

function tokenHashOf(request: FastifyRequest): string {
  return hash(request.cookies[COOKIE] ?? '');
}

/** Only hashes are stored, so a copy of the database signs nobody in. */
function hash(token: string): string {
  return createHash('sha256').update(token).digest('hex');
}
