/** What a request may contain. The messages are shown to the admin as they are. */
import { z } from 'zod';
import { STATUSES } from '../db/schema.ts';

function text(label: string, maxLength = 200): z.ZodString {
  return z
    .string({ error: ({ input }) => `${label} ${input == null ? 'is required' : 'must be text'}` })
    .trim()
    .max(maxLength, `${label} must be at most ${maxLength} characters`)
    .refine((value) => !value.includes('\0'), `${label} must not contain a null character`);
}

function required(label: string): z.ZodString {
  return text(label).min(1, `${label} is required`);
}

function wholeNumber(label: string, max: number): z.ZodCoercedNumber {
  return z.coerce.number(`${label} must be a whole number from 1 to ${max}`).int().min(1).max(max);
}

function body<Shape extends z.ZodRawShape>(shape: Shape): z.ZodObject<Shape> {
  return z.object(shape, 'The request body must be a JSON object');
}

export const queryText = (key: string): z.ZodType<string> => text(key, 1000).default('');

export const listQuery = z.object({
  page: wholeNumber('page', 1_000_000_000).default(1),
  limit: wholeNumber('limit', 1000).default(10),
  search: queryText('search'),
});

export const statsQuery = z.object({ university: queryText('university') });

export const maxPrice = z.coerce.number('maxPrice must be a number');

export const credentials = body({
  email: required('Email').toLowerCase(),
  password: z.string('Password is required').min(1),
});

export const decision = body({ status: z.enum(STATUSES, 'Status must be pending, approved or rejected') });

export const skill = body({ name: required('Skill name') });

export const securityNumber = body({
  title: required('Title'),
  subTitle: required('Sub title'),
  number: required('Phone number'),
});

export const university = body({
  universityName: required('University name'),
  emailDomain: required('Email domain')
    .toLowerCase()
    .pipe(z.string().regex(z.regexes.domain, 'Email domain must look like north.example')),
  campus: required('Campus'),
});

export const universityChange = university.partial({ emailDomain: true, campus: true });

/** A field that is left out stays as it is. */
export const profile = z
  .object({
    firstName: required('First Name'),
    lastName: required('Last Name'),
    department: text('Department'),
    year: text('Year'),
    campus: text('Campus'),
    bio: text('Bio', 10_000),
  })
  .partial();

/** One empty entry stands for no skills. */
export const skillIds = z.array(text('Skill')).transform((ids) => [...new Set(ids)].filter(Boolean));
