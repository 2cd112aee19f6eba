// An API that follows the specification and is as unlike the local one as it allows: paging at the top level,
// numbers as strings, named row keys, capitalised statuses, and a cap on `limit` that it never mentions.
// It has the habits of Express with Mongoose too: routes match in any letter case and a missing one is an HTML 404,
// `search` is a regular expression over a few fields, an empty id is refused, and reports name their author.
import { endpoints } from '../../src/dataProvider/endpoints.ts';

export const COLLEGE_ADMIN = {
  _id: 'admin-1',
  firstName: 'Nora',
  lastName: 'Quill',
  email: 'nora@north.example',
  role: 'collegeAdmin',
  skill: [],
  university: { universityName: 'North', emailDomain: 'north.example' },
};
export const OTHER_ADMIN = {
  ...COLLEGE_ADMIN,
  _id: 'admin-2',
  firstName: 'Omar',
  email: 'omar@north.example',
};
export const SUPER_ADMIN = {
  ...COLLEGE_ADMIN,
  _id: 'admin-3',
  email: 'root@campus.example',
  role: 'superAdmin',
};

export const json = (body, status = 200, headers = {}) =>
  new Response(JSON.stringify(body), { status, headers: { 'content-type': 'application/json', ...headers } });
export const refusal = (status, message, headers?) => () => json({ message }, status, headers);
export const noNetwork = () => Promise.reject(new TypeError('Failed to fetch'));

export const times = (count, make) => Array.from({ length: count }, (_, index) => make(index + 1));
export const students = (count, extra = {}) =>
  times(count, (n) => ({
    _id: `s${n}`,
    firstName: 'Student',
    lastName: String(n).padStart(3, '0'),
    email: `s${String(n).padStart(3, '0')}@north.example`,
    department: n % 2 ? 'Physics' : 'Law',
    status: 'Pending',
    ...extra,
  }));

export const REPORT_AUTHOR = { _id: 'informant', firstName: 'Whistle', email: 'whistle@north.example' };

const PERSON = ['firstName', 'lastName', 'email'];
/** What each list's placeholder names. */
const SEARCHED = {
  universities: ['universityName', 'emailDomain', 'campus'],
  'college-admins': PERSON,
  students: PERSON,
  alumni: ['firstName', 'lastName', 'department'],
  events: ['title', 'category', 'department'],
  forums: ['title', 'category'],
  rides: ['rideType', 'destination'],
  marketplace: ['title', 'category'],
  'lost&found': ['itemName', 'category'],
  'anonymous-reports': ['title', 'reason'],
  'alumni-posts': ['title', 'postType', 'contentMethod'],
};

const missingRoute = (method, path) =>
  new Response(`<!DOCTYPE html><pre>Cannot ${method} /api${path}</pre>`, {
    status: 404,
    headers: { 'content-type': 'text/html; charset=utf-8' },
  });

/** Every other count is at the top level. */
function splitCounts(counts) {
  const half = (parity) =>
    Object.fromEntries(Object.entries(counts).filter((_, index) => index % 2 === parity));
  return { ...half(1), stats: half(0) };
}

/** Null if `path` is not that route, or else what stands in it for `{id}`. */
function match(template, path) {
  const found = template && new RegExp(`^${template.replace('{id}', '([^/]+)')}/?$`, 'i').exec(path);
  return found ? { id: decodeURIComponent(found[1] ?? '') } : null;
}

const idOf = (row) => row?.user?._id ?? row?._id;

export function createFakeApi({ user = COLLEGE_ADMIN, rows = {}, cap = 40, stats = { totalUsers: 7 } } = {}) {
  const overrides = [];
  const api = {
    user,
    rows,
    /** Those who can sign in, with any password. */
    accounts: [COLLEGE_ADMIN, OTHER_ADMIN, SUPER_ADMIN].map((account) => ({ ...account })),
    calls: [],
    writes: () => api.calls.filter(({ method, path }) => method !== 'GET' && !path.startsWith('/auth')),
    /** Answers the calls whose `METHOD /path?query` matches. `next` gives the usual answer. */
    on(pattern, answer, count = Infinity) {
      const override = { pattern, answer, count };
      overrides.unshift(override);
      return () => (override.count = 0);
    },
    /** `session.user` is who calls. There is one session, `api` itself, unless the API is served over HTTP. */
    async fetch(address, init = {}, session = api) {
      const url = new URL(address, 'http://fake.test');
      const call = {
        method: init.method ?? 'GET',
        path: url.pathname.replace(/^\/api/, ''),
        query: Object.fromEntries(url.searchParams),
        body: typeof init.body === 'string' ? JSON.parse(init.body) : init.body,
        keepalive: init.keepalive,
        as: session.user?._id,
      };
      api.calls.push(call);
      const line = `${call.method} ${call.path}${url.search}`;
      const override = overrides.find(({ pattern, count }) => count > 0 && pattern.test(line));
      if (!override) return answer(call, session);
      override.count--;
      return override.answer(call, () => answer(call, session));
    },
  };

  function list(name, { page = '1', limit = '10', search = '', maxPrice, ...filters }) {
    const pattern = new RegExp(search, 'i');
    const searched = SEARCHED[name] ?? [endpoints[name].searchBy];
    const matching = (rows[name] ?? []).filter((row) => {
      const flat = { status: 'pending', ...row?.user, ...row };
      return (
        searched.some((field) => !field || pattern.test(flat[field] ?? '')) &&
        (!maxPrice || flat.price <= Number(maxPrice)) &&
        Object.entries(filters).every(
          ([key, value]) => String(flat[key]).toLowerCase() === value.toLowerCase(),
        )
      );
    });
    const size = Math.min(Number(limit), cap);
    const sent = (row) => (name === 'anonymous-reports' && row ? { createdBy: REPORT_AUTHOR, ...row } : row);
    return json({
      [endpoints[name].rowsKey ?? 'data']: matching.slice((page - 1) * size, page * size).map(sent),
      total: String(matching.length),
      currentPage: page,
      totalPages: String(Math.ceil(matching.length / size)),
    });
  }

  function saveProfile(form, session) {
    const { 'skill[]': hasSkills, ...fields } = Object.fromEntries(form);
    const skill = form.getAll('skill[]');
    if (skill.includes('')) throw new Error('Cast to ObjectId failed for value "" at path "skill"');
    session.user = { ...session.user, ...fields, ...(hasSkills && { skill }) };
    return json({ message: 'Profile saved', user: session.user });
  }

  /** The routes that need a session, as `[method, path, answer]`, in the order that they are tried. */
  function routes({ query, body }, session) {
    const ofResource = ([name, endpoint]) => {
      const all = (rows[name] ??= []);
      const saved = (row) => json({ message: 'Saved by the server', [endpoint.recordKey]: row });
      // Students and alumni share a route, so a row that is not found leaves it to the next.
      const withRow = (act) => (id) => {
        const row = all.find((one) => String(idOf(one)) === id);
        return row && act(row);
      };
      const change = withRow((row) => saved(Object.assign(row, body)));
      return [
        [
          'POST',
          endpoint.create?.path,
          () => saved(all[all.push({ _id: `new${api.calls.length}`, ...body }) - 1]),
        ],
        ...Object.values(endpoint.actions ?? {}).map(({ method = 'PUT', path }) => [method, path, change]),
        ['PUT', endpoint.approve, change],
        ['PUT', endpoint.update?.path, change],
        [
          'DELETE',
          endpoint.delete,
          withRow((row) => json({ message: `${all.splice(all.indexOf(row), 1).length} deleted` })),
        ],
        ['GET', endpoint.replies, withRow((row) => json({ replies: row.replies ?? [] }))],
        ['GET', endpoint.one, withRow((university) => json({ university, stats }))],
      ];
    };
    return [
      ['POST', '/auth/logout', () => ((session.user = null), json({ message: 'Bye' }))],
      ['GET', '/user/me', () => json({ user: session.user })],
      ['GET', '/{id}/dashboard-stats', () => json(splitCounts(stats))],
      ['PUT', '/user/update-profile', () => saveProfile(body, session)],
      ...Object.keys(endpoints).map((name) => ['GET', endpoints[name].list, () => list(name, query)]),
      ...Object.entries(endpoints).flatMap(ofResource),
    ];
  }

  function answer(call, session) {
    const { method, path, body } = call;
    if (match('/auth/signin', path)) {
      session.user = api.accounts.find(({ email }) => email === body.email);
      return session.user
        ? json({ message: 'Welcome back', user: session.user })
        : json({ message: 'Wrong password' }, 401);
    }
    if (!session.user) return json({ message: 'Not signed in' }, 401);

    const matching = routes(call, session).filter(
      ([verb, template]) => verb === method && match(template, path),
    );
    if (matching.length === 0) return missingRoute(method, path);
    try {
      for (const [, template, respond] of matching) {
        const reply = respond(match(template, path).id);
        if (reply) return reply;
      }
      return json({ message: 'No such thing' }, 404);
    } catch (error) {
      return json({ message: error.message }, 500);
    }
  }

  return api;
}

/** A promise that the test settles, to hold a reply back. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, hold: (_call, next) => opened.then(next) };
}
