import { eq, inArray, sql } from 'drizzle-orm';
import type { FastifyRequest } from 'fastify';
import { skills, users, userSkills } from '../db/schema.ts';
import { Refusal } from '../../http/errors.ts';
import { removeImage, saveImage } from '../uploads.ts';
import type { Handler } from './call.ts';
import { ownAccount } from './collections.ts';
import * as input from './input.ts';
import { findRecord } from './records.ts';

const MAX_PICTURE_BYTES = 5 * 1024 * 1024;
const MAX_FORM_BYTES = MAX_PICTURE_BYTES + 256 * 1024;

export const FORM_LIMITS = { fileSize: MAX_PICTURE_BYTES, files: 1, fieldSize: 64 * 1024, parts: 500 };

export const currentUser: Handler = async (call) => ({
  user: await findRecord(call, ownAccount, call.admin._id),
});

export const updateProfile: Handler = async (call) => {
  const { db, uploadsDir, admin, request } = call;
  const form = await readForm(request);
  const fields = input.profile.parse(Object.fromEntries(form));
  const skillIds = input.skillIds.parse(form.getAll('skill[]'));
  if ((await db.$count(skills, inArray(skills._id, skillIds))) < skillIds.length) {
    throw new Refusal(400, 'One of the chosen skills no longer exists');
  }

  // The picture comes last, so that a refused form leaves no file behind.
  const picture = form.get('profilePicture');
  const profilePicture =
    picture instanceof Blob
      ? await saveImage(uploadsDir, Buffer.from(await picture.arrayBuffer()))
      : undefined;

  const replaceSkills = [
    db.delete(userSkills).where(eq(userSkills.userId, admin._id)),
    ...skillIds.map((skillId) => db.insert(userSkills).values({ userId: admin._id, skillId })),
  ];
  await db.batch([
    db
      .update(users)
      .set({ ...fields, profilePicture: profilePicture ?? sql`${users.profilePicture}` })
      .where(eq(users._id, admin._id)),
    ...(form.has('skill[]') ? replaceSkills : []),
  ]);
  if (profilePicture && admin.profilePicture) await removeImage(uploadsDir, admin.profilePicture);

  return { message: 'Profile updated', ...(await currentUser(call)) };
};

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
