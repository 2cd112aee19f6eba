// An API that follows the specification and is as unlike the local one as it allows: paging at the top level,
// numbers as strings, named row keys, capitalised statuses, and a cap on `limit` that it never mentions.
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

const idOf = (row) => row?.user?._id ?? row?._id;

export function createFakeApi({ user = COLLEGE_ADMIN, rows = {}, cap = 40, stats = { totalUsers: 7 } } = {}) {
  const overrides = [];
  const api = {
    user,
    rows,
    calls: [],
    writes: () => api.calls.filter(({ method, path }) => method !== 'GET' && !path.startsWith('/auth')),
    /** Answers the calls whose `METHOD /path?query` matches. `next` gives the usual answer. */
    on(pattern, answer, count = Infinity) {
      const override = { pattern, answer, count };
      overrides.unshift(override);
      return () => (override.count = 0);
    },
    async fetch(address, init = {}) {
      const url = new URL(address, 'http://fake.test');
      const call = {
        method: init.method ?? 'GET',
        path: url.pathname.replace(/^\/api/, ''),
        query: Object.fromEntries(url.searchParams),
        body: typeof init.body === 'string' ? JSON.parse(init.body) : init.body,
        keepalive: init.keepalive,
        as: api.user?._id,
      };
      api.calls.push(call);
      const line = `${call.method} ${call.path}${url.search}`;
      const override = overrides.find(({ pattern, count }) => count > 0 && pattern.test(line));
      if (!override) return answer(call);
      override.count--;
      return override.answer(call, () => answer(call));
    },
  };

  function list(name, { page = '1', limit = '10', search = '', maxPrice, ...filters }) {
    const matching = (rows[name] ?? []).filter((row) => {
      const flat = { status: 'pending', ...row?.user, ...row };
      return (
        JSON.stringify(Object.values(flat)).toLowerCase().includes(search.toLowerCase()) &&
        (!maxPrice || flat.price <= Number(maxPrice)) &&
        Object.entries(filters).every(
          ([key, value]) => String(flat[key]).toLowerCase() === value.toLowerCase(),
        )
      );
    });
    const size = Math.min(Number(limit), cap);
    return json({
      [endpoints[name].rowsKey ?? 'data']: matching.slice((page - 1) * size, page * size),
      total: String(matching.length),
      currentPage: page,
      totalPages: String(Math.ceil(matching.length / size)),
    });
  }

  function answer({ method, path, query, body }) {
    if (path === '/auth/signin') {
      api.user = [COLLEGE_ADMIN, OTHER_ADMIN, SUPER_ADMIN].find(({ email }) => email === body.email);
      return api.user
        ? json({ message: 'Welcome back', user: api.user })
        : json({ message: 'Wrong password' }, 401);
    }
    if (!api.user) return json({ message: 'Not signed in' }, 401);
    if (path === '/auth/logout') return ((api.user = null), json({ message: 'Bye' }));
    if (path === '/user/me') return json({ user: api.user });
    if (path.endsWith('/dashboard-stats')) return json({ stats });
    if (path === '/user/update-profile') {
      api.user = { ...api.user, ...Object.fromEntries(body), skill: body.getAll('skill[]').filter(Boolean) };
      return json({ message: 'Profile saved', user: api.user });
    }

    const listed = Object.keys(endpoints).find((name) => endpoints[name].list === path);
    if (listed) return list(listed, query);
    for (const [name, endpoint] of Object.entries(endpoints)) {
      const all = (rows[name] ??= []);
      const rowAt = (template) =>
        template && all.find((row) => template.replace('{id}', idOf(row)) === decodeURIComponent(path));
      const saved = (row) => json({ message: 'Saved by the server', [endpoint.recordKey]: row });
      if (path === endpoint.create?.path)
        return saved(all[all.push({ _id: `new${api.calls.length}`, ...body }) - 1]);
      const changed = method === 'PUT' && rowAt(endpoint.approve ?? endpoint.update?.path);
      if (changed) return saved(Object.assign(changed, body));
      const deleted = method === 'DELETE' && rowAt(endpoint.delete);
      if (deleted) return json({ message: `${all.splice(all.indexOf(deleted), 1).length} deleted` });
      if (rowAt(endpoint.replies)) return json({ replies: rowAt(endpoint.replies).replies ?? [] });
      if (rowAt(endpoint.one)) return json({ university: rowAt(endpoint.one), stats });
    }
    return json({ message: 'No such thing' }, 404);
  }

  return api;
}

/** A promise that the test settles, to hold a reply back. */
export function gate() {
  let open;
  const opened = new Promise((resolve) => (open = resolve));
  return { open, hold: (_call, next) => opened.then(next) };
}
