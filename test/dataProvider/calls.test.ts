import { describe, expect, test } from 'vitest';
import { createDataProvider } from '../../src/providers.ts';
import { HOST, providerWith } from './mock.ts';

const bodyOf = (call) => JSON.parse(call.options.body);

describe('each verb makes the call that the specification names', () => {
  test.each([
    ['universities', '/api/common/get-all-universities'],
    ['college-admins', '/api/superadmin/all-college-admins'],
    ['skills', '/api/common/get-all-skills'],
    ['students', '/api/collegeadmin/get-all-students'],
    ['events', '/api/collegeadmin/get-all-pending-events'],
    ['forums', '/api/forum/get-all-forums'],
    ['rides', '/api/ride/get-all-rides'],
    ['marketplace', '/api/marketplace/get-all-marketplace-items'],
    ['lost&found', '/api/lostfound/get-all-items'],
    ['anonymous-reports', '/api/collegeadmin/reports'],
    ['alumni', '/api/collegeadmin/get-all-pending-alumni'],
    ['alumni-posts', '/api/post/get-all-posts'],
    ['security-numbers', '/api/collegeadmin/get-all-security-numbers'],
  ])('getList %s', async (resource, path) => {
    const { api, lines, calls } = providerWith({ data: [] });
    await api.getList(resource);
    expect(lines()).toEqual([`GET ${path}?page=1&limit=10`]);
    expect(calls()[0].options.credentials).toBe('include');
  });

  test.each([
    ['universities', '/api/superadmin/delete-university/7'],
    ['skills', '/api/superadmin/delete-skill/7'],
    ['students', '/api/collegeAdmin/delete-user/7'],
    ['forums', '/api/collegeadmin/delete-forum/7'],
    ['rides', '/api/ride/delete-ride/7'],
    ['marketplace', '/api/collegeadmin/marketplace/7'],
    ['lost&found', '/api/collegeadmin/delete-item/7'],
    ['alumni-posts', '/api/collegeadmin/delete-post/7'],
    ['security-numbers', '/api/collegeadmin/delete-security-number/7'],
  ])('delete %s', async (resource, path) => {
    const { api, lines } = providerWith({ message: 'Gone' });
    expect(await api.delete(resource, { id: 7 })).toEqual({ data: { id: '7' }, message: 'Gone' });
    expect(lines()).toEqual([`DELETE ${path}`]);
  });

  test.each([
    ['college-admins', '/api/superadmin/approve-college-admin/7'],
    ['students', '/api/collegeadmin/approve-alumni/7'],
    ['alumni', '/api/collegeadmin/approve-alumni/7'],
    ['events', '/api/collegeadmin/approve-event/7'],
  ])('approve %s', async (resource, path) => {
    const { api, lines, calls } = providerWith({});
    await api.approve(resource, { id: '7', status: 'Rejected' });
    expect(lines()).toEqual([`PUT ${path}`]);
    expect(bodyOf(calls()[0])).toEqual({ status: 'rejected' });
  });

  const university = { universityName: 'North', emailDomain: 'north.example', campus: 'Main' };
  const number = { title: 'Gate', subTitle: 'Night', number: '011' };
  test.each([
    ['universities', 'superadmin', 'university', 'university', university, { universityName: 'North' }],
    ['skills', 'superadmin', 'skill', 'skill', { name: 'C++' }, { name: 'C++' }],
    ['security-numbers', 'collegeadmin', 'security-number', 'securityNumber', number, number],
  ])('create and update %s', async (resource, branch, noun, key, data, updated) => {
    const { api, lines, calls } = providerWith({ message: 'Saved', [key]: { _id: '7', ...data } });
    const created = await api.create(resource, { data: { ...data, extra: 1 } });
    await api.update(resource, { id: '7', data });
    expect(created).toMatchObject({ data: { id: '7', ...data }, message: 'Saved' });
    expect(lines()).toEqual([`POST /api/${branch}/create-${noun}`, `PUT /api/${branch}/update-${noun}/7`]);
    expect(calls().map(bodyOf)).toEqual([data, updated]);
  });

  test('stats, with a missing count read as 0', async () => {
    const { api, lines } = providerWith({ totalUsers: '12', signupsByRole: { student: { week: 3 } } });
    const { data } = await api.getStats('superAdmin', { university: 'A & B' });
    await api.getStats('collegeAdmin');
    expect(data).toMatchObject({
      totalUsers: 12,
      totalAlumni: 0,
      signupsByRole: { student: { today: 0, week: 3 } },
    });
    expect(lines()).toEqual([
      'GET /api/superadmin/dashboard-stats?university=A+%26+B',
      'GET /api/collegeadmin/dashboard-stats',
    ]);
  });

  test('counts that are split between the top level and stats', async () => {
    const { api } = providerWith({
      university: { _id: '7' },
      totalStudents: 5,
      totalAlumni: null,
      stats: { totalAlumni: 3 },
    });
    for (const { totalStudents, totalAlumni } of [
      (await api.getStats('superAdmin')).data,
      (await api.getUniversityStats({ id: '7' })).data.stats,
    ])
      expect([totalStudents, totalAlumni]).toEqual([5, 3]);
  });

  test('one university, and not found when the reply has none', async () => {
    const { api, lines } = providerWith({
      university: { _id: '7', ...university },
      stats: { totalEvents: 2 },
    });
    expect((await api.getOne('universities', { id: '7' })).data).toEqual({
      id: '7',
      ...university,
      createdAt: null,
    });
    expect((await api.getUniversityStats({ id: '7' })).data.stats.totalEvents).toBe(2);
    expect(lines()[0]).toBe('GET /api/superadmin/7');
    const stats = providerWith({ totalUsers: 1 }).api.getOne('universities', { id: 'dashboard-stats' });
    await expect(stats).rejects.toMatchObject({ status: 404 });
  });

  test('getOne finds a row in its list when the API has no call for it', async () => {
    const { api } = providerWith({ data: [{ _id: 'a' }, { _id: 'b', title: 'Second' }] });
    expect((await api.getOne('forums', { id: 'b' })).data.title).toBe('Second');
    await expect(api.getOne('forums', { id: 'c' })).rejects.toMatchObject({ status: 404 });
  });

  test('replies have a call on alumni posts, and come with the row elsewhere', async () => {
    const replies = [
      { name: 'Ann', createdBy: { firstName: 'X' } },
      { createdBy: { firstName: 'Bo' } },
      { createdBy: 'id' },
    ];
    const event = { _id: '7', replies, participants: [{ email: 'p@x.example' }], volunteers: ['bare'] };
    const { api, lines } = providerWith({ replies, data: [event] });
    const authors = ({ data }) => data.map(({ author }) => author);
    expect(authors(await api.getReplies('alumni-posts', { id: '7' }))).toEqual(['Ann', 'Bo', '']);
    expect(lines()).toEqual(['GET /api/post/7/get-all-replies']);
    expect(authors(await api.getReplies('forums', { id: '7' }))).toEqual(['Ann', 'Bo', '']);
    expect((await api.getParticipants('events', { id: '7' })).data[0].email).toBe('p@x.example');
    expect((await api.getVolunteers('events', { id: '7' })).data[0].id).toBe('bare');
  });

  test.each([
    [
      ['a', 'b'],
      ['a', 'b'],
    ],
    [[], ['']],
  ])('a profile with the skills %j sends the entries %j', async (skill, entries) => {
    const { api, lines, calls } = providerWith({ message: 'Saved', user: { _id: 'u', firstName: 'Ann' } });
    const profilePicture = new File(['x'], 'me.png', { type: 'image/png' });
    const { data } = await api.updateProfile({ data: { firstName: 'Ann', bio: '', skill, profilePicture } });
    const form = calls()[0].options.body;
    expect(lines()).toEqual(['PUT /api/user/update-profile']);
    expect([form.getAll('skill[]'), form.get('bio'), form.get('profilePicture').name]).toEqual([
      entries,
      '',
      'me.png',
    ]);
    expect(data.firstName).toBe('Ann');
  });
});

test('filters that are empty, "all" or unknown are left out, and the rest are encoded', async () => {
  const { api, lines } = providerWith({ data: [] });
  const filter = { search: 'a&b=c #1', status: 'Pending', category: 'all', department: '', colour: 'red' };
  await api.getList('events', { filter, sort: { field: 'id', order: 'ASC' } });
  expect(lines()[0].split('?')[1]).toBe('page=1&limit=10&search=a%26b%3Dc+%231&status=pending');
});

test('an id is one path segment, and a made-up one is never sent', async () => {
  const { api, lines } = providerWith({ data: [{ title: 'No id' }] });
  await api.delete('forums', { id: '../a/b?c$&' });
  const [row] = (await api.getList('forums')).data;
  for (const id of [row.id, '..', ''])
    await expect(api.delete('forums', { id })).rejects.toThrow('without an id');
  expect(lines().filter((line) => line.startsWith('DELETE'))).toEqual([
    'DELETE /api/collegeadmin/delete-forum/..%2Fa%2Fb%3Fc%24%26',
  ]);
});

test('a verb or resource that the API lacks is refused without a call', async () => {
  const { api, lines } = providerWith({});
  await expect(api.delete('events', { id: '1' })).rejects.toThrow('no way to do that for events');
  await expect(api.getList('constructor')).rejects.toThrow('no resource "constructor"');
  expect(lines()).toEqual([]);
});

test.each([HOST, `${HOST}/`, `${HOST}/api`, `${HOST}/api/`])(
  'the base URL may be written %s',
  async (baseUrl) => {
    let asked;
    const fetch = async (url) => ((asked = url), Response.json({ data: [] }));
    await createDataProvider({ baseUrl, fetch }).getList('skills');
    expect(asked).toBe(`${HOST}/api/common/get-all-skills?page=1&limit=10`);
  },
);
