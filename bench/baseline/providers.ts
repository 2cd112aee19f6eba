import { fetchUtils, HttpError, type AuthProvider, type DataProvider, type GetListParams } from 'react-admin';

export interface User {
  _id: string;
  firstName: string;
  lastName: string;
}

interface StudentPage {
  data: User[];
  pagination: { totalItems: number };
}

export async function call<Reply>(path: string, options?: fetchUtils.Options): Promise<Reply> {
  return (await fetchUtils.fetchJson(`/api${path}`, options)).json as Reply;
}

const unused = (): Promise<never> => Promise.reject(new Error('The baseline only reads lists.'));

export const dataProvider: DataProvider = {
  async getList(_resource: string, { pagination, filter }: GetListParams) {
    const query = fetchUtils.queryParameters({
      ...(filter as object),
      page: pagination?.page,
      limit: pagination?.perPage,
    });
    const reply = await call<StudentPage>(`/collegeadmin/get-all-students?${query}`);
    const data = reply.data.map((student) => ({ ...student, id: student._id }));
    return { data: data as never[], total: reply.pagination.totalItems };
  },
  getOne: unused,
  getMany: unused,
  getManyReference: unused,
  create: unused,
  update: unused,
  updateMany: unused,
  delete: unused,
  deleteMany: unused,
};

// react-admin checks the session on every mount, and logs out every anonymous visitor. One remembered
// answer spares the baseline those round trips.
let me = call<{ user: User }>('/user/me').then(
  ({ user }): User | undefined => user,
  () => undefined,
);

async function signedInUser(): Promise<User> {
  const user = await me;
  if (!user) throw new Error('Please sign in');
  return user;
}

export const authProvider: AuthProvider = {
  async login({ username, password }: { username: string; password: string }) {
    const body = JSON.stringify({ email: username, password });
    const { user } = await call<{ user: User }>('/auth/signin', { method: 'POST', body });
    me = Promise.resolve(user);
  },
  async logout() {
    if (await me) await call('/auth/logout', { method: 'POST', body: '{}' });
    me = Promise.resolve(undefined);
  },
  async checkAuth() {
    await signedInUser();
  },
  checkError: (error: unknown) =>
    error instanceof HttpError && error.status === 401 ? Promise.reject(error) : Promise.resolve(),
  async getIdentity() {
    const { _id, firstName, lastName } = await signedInUser();
    return { id: _id, fullName: `${firstName} ${lastName}` };
  },
};
