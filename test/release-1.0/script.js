// A program written against release 1.0, which calls all that the package then exported. Do not bring it up to date.
export async function runScript({ ApiError, createAuthProvider, createDataProvider, endpoints }, connection) {
  const auth = createAuthProvider(connection);
  const api = createDataProvider(connection);
  const failure = (error) => {
    const { status, fault, outcomeUnknown, message } = error;
    return { isApiError: error instanceof ApiError, status, fault, outcomeUnknown, message };
  };
  const results = { endpoints, states: [] };
  auth.subscribe(({ state }) => results.states.push(state));

  async function readEveryList(role) {
    for (const name of RESOURCES[role])
      results[name] = await api.getList(name, { pagination: { page: 1, perPage: 3 } });
  }

  results.wrongPassword = await auth.login({ email: 'admin@north.example', password: 'no' }).catch(failure);
  results.login = await auth.login({ email: 'admin@north.example', password: 'campus-demo' });
  await auth.checkAuth();
  results.identity = await auth.getIdentity();
  results.role = await auth.getPermissions();
  results.access = [
    await auth.canAccess({ resource: 'students', action: 'list' }),
    await auth.canAccess({ resource: 'universities', action: 'list' }),
  ];
  await readEveryList('collegeAdmin');

  const { data: pending, total } = await api.getList('students', { filter: { status: 'pending' } });
  const [first, second, third] = pending;
  results.pending = total;
  results.searched = await api.getList('students', { filter: { search: first.email } });
  results.one = await api.getOne('students', { id: first.id });
  results.many = await api.getMany('students', { ids: [first.id, second.id] });
  results.all = await api.getAll('security-numbers', {});
  results.approved = await api.approve('students', { id: first.id, status: 'approved' });
  results.reread = await api.reread('students', { record: first });
  results.deleted = await api.delete('students', { id: third.id });
  results.missing = await api.getOne('students', { id: third.id }).catch(failure);
  results.forbidden = await api.getList('universities', {}).catch(failure);
  results.replies = await api.getReplies('alumni-posts', { id: results['alumni-posts'].data[0].id });
  results.participants = await api.getParticipants('events', { id: results.events.data[0].id });
  results.volunteers = await api.getVolunteers('events', { id: results.events.data[0].id });

  const { data: added } = await api.create('security-numbers', {
    data: { title: 'Gate', subTitle: 'Night', number: '100' },
  });
  const { data: changed } = await api.update('security-numbers', {
    id: added.id,
    data: { ...added, number: '101' },
    previousData: added,
  });
  results.number = [added.title, added.number, changed.number, changed.id === added.id];
  results.profile = await api.updateProfile({ data: { bio: 'Written by a script', skill: [] } });
  auth.updateIdentity(results.profile.data);
  results.session = auth.getSession();
  results.refreshed = await auth.refresh();
  results.students = [results.students, (await api.getStats('collegeAdmin')).data.totalStudents];
  await auth.logout();

  await auth.login({ email: 'super@campus.example', password: 'campus-demo' });
  await readEveryList('superAdmin');
  results.campus = await api.getUniversityStats({ id: results.universities.data[0].id });
  await auth.logout();
  await api.getList('skills', {}).catch(auth.checkError);
  return JSON.parse(JSON.stringify(results).replaceAll(connection.baseUrl, ''));
}

const RESOURCES = {
  collegeAdmin: [
    'students',
    'events',
    'forums',
    'rides',
    'marketplace',
    'lost&found',
    'anonymous-reports',
    'alumni',
    'alumni-posts',
    'security-numbers',
  ],
  superAdmin: ['universities', 'college-admins', 'skills'],
};
