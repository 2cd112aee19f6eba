/** Rows that are embedded in other rows. SQLite builds them as JSON, so a page is one query. */
import { sql, type SQL, type SQLWrapper } from 'drizzle-orm';

function embedded(query: SQL): SQL<unknown> {
  return sql`(${query})`.mapWith(JSON.parse);
}

const PERSON = sql`json_object(
  '_id', person._id, 'firstName', person.firstName, 'lastName', person.lastName, 'email', person.email
)`;

/** Null once the author's account is deleted. */
export function author(authorId: SQLWrapper): SQL<unknown> {
  return embedded(sql`select ${PERSON} from users person where person._id = ${authorId}`);
}

export function authorName(authorId: SQLWrapper): SQL<string | null> {
  return sql`(select firstName || ' ' || lastName from users person where person._id = ${authorId})`;
}

export function attendees(part: 'participant' | 'volunteer'): SQL<unknown> {
  return embedded(sql`
    select json_group_array(${PERSON} order by person.firstName, person.lastName)
    from attendance join users person on person._id = attendance.userId
    where attendance.eventId = events._id and attendance.part = ${part}`);
}

function replies(belongsToRow: SQL): SQL<unknown> {
  return embedded(sql`
    select json_group_array(json_object(
      '_id', replies._id, 'replyText', replyText, 'createdAt', replies.createdAt,
      'name', ${authorName(sql`replies.authorId`)}, 'createdBy', json(${author(sql`replies.authorId`)})
    ) order by replies.createdAt)
    from replies where ${belongsToRow}`);
}

export const forumReplies = replies(sql`replies.forumId = forums._id`);

export const postReplies = replies(sql`replies.postId = alumniPosts._id`);

export const skillsOfUser = embedded(sql`
  select json_group_array(json_object('_id', skills._id, 'name', name) order by name)
  from userSkills join skills on skills._id = skillId where userId = users._id`);

export const universityOfUser = embedded(sql`
  select json_object('_id', _id, 'universityName', universityName, 'emailDomain', emailDomain, 'campus', campus)
  from universities where _id = users.universityId`);

export const universityNameOfUser = sql`(select universityName from universities where _id = users.universityId)`;
