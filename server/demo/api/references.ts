/** Rows that are embedded in other rows, as subqueries. */
import { and, eq, sql, type SQL, type SQLWrapper } from 'drizzle-orm';
import { jsonObject, nested } from '../db/json.ts';
import {
  alumniPosts,
  attendance,
  events,
  forums,
  replies,
  skills,
  universities,
  users,
  userSkills,
} from '../db/schema.ts';

const person = jsonObject({
  _id: users._id,
  firstName: users.firstName,
  lastName: users.lastName,
  email: users.email,
});

const fullName = sql`${users.firstName} || ' ' || ${users.lastName}`;

/** Null once the author's account is deleted. */
export function author(authorId: SQLWrapper): SQL {
  return nested(sql`select ${person} from ${users} where ${users._id} = ${authorId}`);
}

export function authorName(authorId: SQLWrapper): SQL {
  return sql`(select ${fullName} from ${users} where ${users._id} = ${authorId})`;
}

export function attendees(part: 'participant' | 'volunteer'): SQL {
  return nested(sql`
    select json_group_array(${person} order by ${fullName})
    from ${attendance} join ${users} on ${users._id} = ${attendance.userId}
    where ${and(eq(attendance.eventId, events._id), eq(attendance.part, part))}`);
}

function repliesWhere(belongsToRow: SQL): SQL {
  const reply = jsonObject({
    _id: replies._id,
    replyText: replies.replyText,
    createdAt: replies.createdAt,
    name: authorName(replies.authorId),
    createdBy: author(replies.authorId),
  });
  return nested(
    sql`select json_group_array(${reply} order by ${replies.createdAt}) from ${replies} where ${belongsToRow}`,
  );
}

export const forumReplies = repliesWhere(eq(replies.forumId, forums._id));

export const postReplies = repliesWhere(eq(replies.postId, alumniPosts._id));

export const skillsOfUser = nested(sql`
  select json_group_array(${jsonObject({ _id: skills._id, name: skills.name })} order by ${skills.name})
  from ${userSkills} join ${skills} on ${skills._id} = ${userSkills.skillId}
  where ${userSkills.userId} = ${users._id}`);

const { _id, universityName, emailDomain, campus } = universities;
const ofUser = sql`from ${universities} where ${_id} = ${users.universityId}`;

export const universityOfUser = nested(
  sql`select ${jsonObject({ _id, universityName, emailDomain, campus })} ${ofUser}`,
);

export const universityNameOfUser = sql`(select ${universityName} ${ofUser})`;
