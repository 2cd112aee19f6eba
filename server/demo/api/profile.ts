import { eq, inArray } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { countRows } from '../db/countRows.ts';
import { commit, type Database } from '../db/open.ts';
import { skills, users, userSkills } from '../db/schema.ts';
import { Refusal } from '../../http/errors.ts';
import { removeImage, saveImage } from '../uploads.ts';
import type { Call, Handler } from './call.ts';
import { ownAccount } from './collections.ts';
import * as input from './input.ts';
import { findRecord } from './records.ts';

const MAX_PICTURE_BYTES = 5 * 1024 * 1024;
const MAX_FORM_BYTES = MAX_PICTURE_BYTES + 256 * 1024;

export const FORM_LIMITS = { fileSize: MAX_PICTURE_BYTES, files: 1, fieldSize: 64 * 1024, parts: 500 };

export const currentUser: Handler = (call) => ({ user: findRecord(call, ownAccount, call.admin._id) });

export const updateProfile: Handler = async (call) => {
  const { uploadsDir, admin, request } = call;
  const form = await readForm(request);
  const fields = input.profile.parse(Object.fromEntries(form));
  const skillIds = form.has('skill[]') ? input.skillIds.parse(form.getAll('skill[]')) : undefined;
  const picture = form.get('profilePicture');
  const uploaded =
    picture instanceof Blob
      ? await saveImage(uploadsDir, Buffer.from(await picture.arrayBuffer()))
      : undefined;

  // One picture is left over either way: the old one, or the new one if the save fails.
  let leftOver = uploaded;
  try {
    const replaced = await saveProfile(call, { ...fields, profilePicture: uploaded }, skillIds);
    if (uploaded) leftOver = replaced;
    return { message: 'Profile updated', user: findRecord(call, ownAccount, admin._id) };
  } finally {
    if (leftOver) await removeImage(uploadsDir, leftOver);
  }
};

/** Returns the picture that the profile had just before, which another save may have set since this one began. */
function saveProfile(
  { db, admin }: Call,
  changes: Partial<typeof users.$inferInsert>,
  skillIds: string[] | undefined,
): Promise<string | undefined> {
  const isOwn = eq(users._id, admin._id);
  return commit(db, () => {
    const before = db.select().from(users).where(isOwn).get();
    // The role changes nothing, but an update needs at least one column.
    db.update(users)
      .set({ ...changes, role: admin.role })
      .where(isOwn)
      .run();
    if (skillIds) replaceSkills(db, admin._id, skillIds);
    return before?.profilePicture ?? undefined;
  });
}

function replaceSkills(db: Database, userId: string, skillIds: string[]): void {
  if (countRows(db, skills, inArray(skills._id, skillIds)) < skillIds.length) {
    throw new Refusal(400, 'One of the chosen skills no longer exists');
  }
  db.delete(userSkills).where(eq(userSkills.userId, userId)).run();
  for (const skillId of skillIds) db.insert(userSkills).values({ userId, skillId }).run();
}

async function readForm(request: FastifyRequest): Promise<FormData> {
  const tooLarge = new Refusal(413, 'The picture must be at most 5 MB');
  if (!request.isMultipart()) throw new Refusal(415, 'The profile must be sent as a multipart form');
  if (Number(request.headers['content-length']) > MAX_FORM_BYTES) throw tooLarge;

  const form = new FormData();
  try {
    for await (const part of request.parts()) {
      form.append(
        part.fieldname,
        part.type === 'file' ? new Blob([new Uint8Array(await part.toBuffer())]) : String(part.value),
      );
    }
  } catch (error) {
    if (error instanceof request.server.multipartErrors.RequestFileTooLargeError) throw tooLarge;
    throw new Refusal(400, `The form could not be read: ${(error as Error).message}`);
  }
  return form;
}
