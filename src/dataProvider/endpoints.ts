import { ApiError } from './errors.ts';
import { phrase } from './messages.ts';
import {
  flattenUser,
  person,
  replies,
  repliesIfSent,
  universityFields,
  userFields,
  type Role,
} from './records.ts';
import {
  approval,
  day,
  flag,
  instant,
  list,
  lowerCase,
  number,
  picture,
  text,
  type Json,
  type Read,
  type Shape,
} from './values.ts';

/** Everything about one resource on the wire. Paths are under `/api`; a missing path is a verb it lacks. */
export interface Endpoint {
  /** The role that manages it. */
  role: Role;
  list: string;
  /** Where a list's rows are, when they are not under `data`. */
  rowsKey?: string;
  /** A field whose value finds its row through `search`. Absent when the list has no search. */
  searchBy?: string;
  /** The query keys that the list takes besides `page`, `limit` and `search`. */
  filters?: readonly string[];
  one?: string;
  create?: { path: string; body: readonly string[] };
  update?: { path: string; body: readonly string[] };
  /** Where the record is in the reply to `one`, `create` and `update`. */
  recordKey?: string;
  delete?: string;
  approve?: string;
  /** The API names no such call for this resource, so a bulk job checks that it works. */
  approveIsGuess?: boolean;
  /** The calls of its row actions, by name. The method is `PUT` unless given, and `body` has the fields that it sets. */
  actions?: Record<string, { method?: 'PUT' | 'POST' | 'PATCH' | 'DELETE'; path: string; body?: Json }>;
  replies?: string;
  /** The fields that are kept. All others are dropped. Those read with `text` are its words, and are searched. */
  fields: Shape;
  /** The `person` field that says who wrote a row. It is `createdBy`, where there is one, unless this names another. */
  author?: string;
  /** Whether members write its rows under their own name. A list with an author is theirs unless this says not. */
  byMembers?: boolean;
  /** Its rows are members' accounts. */
  holdsAccounts?: boolean;
  reshape?: (row: Json) => Json;
}

const securityNumberBody = ['title', 'subTitle', 'number'];

/** A resource's name is also the last part of its address in the console. */
export const endpoints = {
  universities: {
    role: 'superAdmin',
    list: '/common/get-all-universities',
    rowsKey: 'universities',
    searchBy: 'universityName',
    filters: ['universityName', 'campus'],
    one: '/superadmin/{id}',
    create: { path: '/superadmin/create-university', body: ['universityName', 'emailDomain', 'campus'] },
    update: { path: '/superadmin/update-university/{id}', body: ['universityName'] },
    recordKey: 'university',
    delete: '/superadmin/delete-university/{id}',
    fields: { ...universityFields, createdAt: instant },
  },
  'college-admins': {
    role: 'superAdmin',
    list: '/superadmin/all-college-admins',
    rowsKey: 'collegeAdmins',
    searchBy: 'email',
    filters: ['university', 'campus', 'status'],
    approve: '/superadmin/approve-college-admin/{id}',
    fields: userFields,
  },
  skills: {
    role: 'superAdmin',
    list: '/common/get-all-skills',
    searchBy: 'name',
    create: { path: '/superadmin/create-skill', body: ['name'] },
    update: { path: '/superadmin/update-skill/{id}', body: ['name'] },
    recordKey: 'skill',
    delete: '/superadmin/delete-skill/{id}',
    fields: { name: text, createdAt: instant },
  },
  students: {
    role: 'collegeAdmin',
    list: '/collegeadmin/get-all-students',
    searchBy: 'email',
    filters: ['status', 'department'],
    approve: '/collegeadmin/approve-alumni/{id}',
    approveIsGuess: true,
    delete: '/collegeAdmin/delete-user/{id}',
    fields: userFields,
    holdsAccounts: true,
  },
  events: {
    role: 'collegeAdmin',
    list: '/collegeadmin/get-all-pending-events',
    searchBy: 'title',
    filters: ['status', 'category', 'department'],
    approve: '/collegeadmin/approve-event/{id}',
    fields: {
      title: text,
      category: text,
      department: text,
      date: day,
      startTime: text,
      endTime: text,
      eventImage: picture,
      createdBy: person,
      participants: list(person),
      volunteers: list(person),
      status: approval,
      createdAt: instant,
    },
  },
  forums: {
    role: 'collegeAdmin',
    list: '/forum/get-all-forums',
    searchBy: 'title',
    filters: ['title', 'category'],
    delete: '/collegeadmin/delete-forum/{id}',
    fields: {
      title: text,
      category: text,
      content: text,
      forumImage: picture,
      createdBy: person,
      replies,
      createdAt: instant,
    },
  },
  rides: {
    role: 'collegeAdmin',
    list: '/ride/get-all-rides',
    rowsKey: 'rides',
    searchBy: 'destination',
    filters: ['rideType'],
    delete: '/ride/delete-ride/{id}',
    fields: {
      createdBy: person,
      rideType: text,
      pickup: text,
      destination: text,
      onlyFemale: flag,
      seats: number,
      time: instant,
      vehicle: text,
      contact: text,
      createdAt: instant,
    },
  },
  marketplace: {
    role: 'collegeAdmin',
    list: '/marketplace/get-all-marketplace-items',
    searchBy: 'title',
    filters: ['category', 'condition', 'maxPrice'],
    delete: '/collegeadmin/marketplace/{id}',
    fields: {
      title: text,
      category: text,
      description: text,
      condition: text,
      price: number,
      marketImage: picture,
      createdBy: person,
      createdAt: instant,
    },
  },
  'lost&found': {
    role: 'collegeAdmin',
    list: '/lostfound/get-all-items',
    searchBy: 'itemName',
    filters: ['category', 'itemName', 'status'],
    delete: '/collegeadmin/delete-item/{id}',
    fields: {
      itemName: text,
      category: text,
      description: text,
      name: text,
      createdBy: person,
      status: lowerCase,
      whereFound: text,
      whereLost: text,
      lostfoundImage: picture,
      createdAt: instant,
    },
  },
  'anonymous-reports': {
    role: 'collegeAdmin',
    list: '/collegeadmin/reports',
    searchBy: 'title',
    filters: ['title'],
    // No `createdBy` and no time of day, so that no screen or export can point to who wrote a report.
    fields: { title: text, reason: text, location: text, createdAt: day },
  },
  alumni: {
    role: 'collegeAdmin',
    list: '/collegeadmin/get-all-pending-alumni',
    searchBy: 'firstName',
    filters: ['department', 'status'],
    approve: '/collegeadmin/approve-alumni/{id}',
    fields: userFields,
    holdsAccounts: true,
    reshape: flattenUser,
  },
  'alumni-posts': {
    role: 'collegeAdmin',
    list: '/post/get-all-posts',
    searchBy: 'title',
    filters: ['title', 'postType', 'contentMethod'],
    delete: '/collegeadmin/delete-post/{id}',
    replies: '/post/{id}/get-all-replies',
    fields: {
      title: text,
      postType: text,
      content: text,
      contentMethod: text,
      number: text,
      link: text,
      createdBy: person,
      replies: repliesIfSent,
      createdAt: instant,
    },
  },
  'security-numbers': {
    role: 'collegeAdmin',
    list: '/collegeadmin/get-all-security-numbers',
    create: { path: '/collegeadmin/create-security-number', body: securityNumberBody },
    update: { path: '/collegeadmin/update-security-number/{id}', body: securityNumberBody },
    recordKey: 'securityNumber',
    delete: '/collegeadmin/delete-security-number/{id}',
    fields: { title: text, subTitle: text, number: text, createdBy: person, createdAt: instant },
    byMembers: false,
  },
} as const satisfies Record<string, Endpoint>;

/** The calls that belong to no resource. */
export const calls = {
  signIn: '/auth/signin',
  logOut: '/auth/logout',
  me: '/user/me',
  updateProfile: '/user/update-profile',
  stats: { superAdmin: '/superadmin/dashboard-stats', collegeAdmin: '/collegeadmin/dashboard-stats' },
} as const;

type Endpoints = typeof endpoints;
export type ResourceName = keyof Endpoints;
export type RecordOf<Name extends ResourceName> = { id: string } & Read<Endpoints[Name]['fields']>;
type FieldOf<Name extends ResourceName> = keyof Endpoints[Name]['fields'] & string;
export type ActionOf<Name extends ResourceName> = Endpoints[Name] extends { actions: infer Actions }
  ? keyof Actions & string
  : never;
export type FilterOf<Name extends ResourceName> =
  | (Endpoints[Name] extends { filters: readonly (infer Key)[] } ? Key : never)
  | `${FieldOf<Name>}${'' | '_gte' | '_lte'}`;

export const isResourceName = (name: string): name is ResourceName => Object.hasOwn(endpoints, name);

export function endpointOf(name: string): Endpoint {
  if (!isResourceName(name)) throw new ApiError('notSent', { reason: phrase('noSuchResource', { name }) });
  return endpoints[name];
}

export const textFieldsOf = ({ fields }: Endpoint): string[] =>
  Object.keys(fields).filter((name) => fields[name] === text);

export const authorFieldOf = ({ author, fields }: Endpoint): string | undefined =>
  author ?? ('createdBy' in fields ? 'createdBy' : undefined);

/** Posts and events, but neither reports nor the admins' own lists. */
export const isByMembers = (endpoint: Endpoint): boolean =>
  endpoint.byMembers ?? authorFieldOf(endpoint) !== undefined;
