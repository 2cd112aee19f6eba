import { expect, test } from 'vitest';
import { onDisk, skipAhead } from '../journal/harness.ts';
import { change, DAY_MS, dayFromNow, fileOf, FORUM_LINK, start, startCampus, titlesOf } from './campus.ts';

const kindsOf = ({ events }) => events.map(({ kind }) => kind);

test('a case starts from nothing, a report, a post, a reply or a flag, and each campus numbers its own', async () => {
  const { data, lists } = await startCampus();
  const ann = data('ann');
  const reply = (await ann.getList('forums')).data[0].replies[0];
  const starts = [
    { title: ' A call ', note: 'A parent rang' },
    { join: { key: 'r1' } },
    { link: FORUM_LINK },
    { link: { ...FORUM_LINK, reply } },
    { link: { ...FORUM_LINK, flag: '7' } },
  ];
  const files = [];
  for (const asked of starts) files.push(await start(ann, asked));

  expect(files.map(({ events }) => events[0].from)).toEqual(['nothing', 'report', 'post', 'reply', 'flag']);
  expect(files.map(({ title }) => title)).toEqual([
    'A call',
    'Night calls',
    ...Array(3).fill(lists.forums[0].title),
  ]);
  expect(files[0]).toMatchObject({
    id: '1',
    reference: expect.stringMatching(/^\d{4}-0001$/),
    state: 'new',
    notes: [{ text: 'A parent rang' }],
  });
  expect((await ann.getList('cases', { filter: { flag: '7' } })).data).toMatchObject([{ id: '5' }]);
  expect((await start(data('lia'), { title: 'Elsewhere' })).id).toBe('1');
});

test('a retry, or two admins starting from one report at once, make one case', async () => {
  const { data } = await startCampus();
  const asked = { title: 'A call', note: 'A parent rang', key: 'k1' };
  await Promise.all([start(data('ann'), asked), start(data('ann'), asked)]);
  await Promise.all(['ann', 'bob'].map((who) => start(data(who), { join: { key: 'r1' } })));
  expect(await titlesOf(data('ann'), {}, { field: 'reference', order: 'ASC' })).toEqual([
    'A call',
    'Night calls',
  ]);
  expect((await fileOf(data('ann'), 1)).notes).toHaveLength(1);
});

test('every change is in the timeline with who made it, and a change to the same value is not', async () => {
  const { data } = await startCampus();
  const [ann, bob] = [data('ann'), data('bob')];
  const { id, events: atStart } = await start(ann, { title: 'A call' });
  const changes = [
    [ann, { state: 'in progress' }, { kind: 'state', from: 'new', to: 'in progress' }],
    [bob, { owner: 'ann' }, { kind: 'owner', from: null, to: { id: 'ann' } }],
    [ann, { dueDay: '2031-02-03' }, { kind: 'dueDay', from: dayFromNow(14), to: '2031-02-03' }],
    [ann, { category: 'ragging' }, { kind: 'category', from: { id: 'other' }, to: { id: 'ragging' } }],
    [bob, { isUrgent: true }, { kind: 'isUrgent', to: true }],
    [bob, { title: 'Ragging' }, { kind: 'title', from: 'A call', to: 'Ragging' }],
    [ann, { link: FORUM_LINK }, { kind: 'linked', link: FORUM_LINK }],
    [bob, { unlink: '1' }, { kind: 'unlinked', link: FORUM_LINK }],
    [ann, { state: 'closed', outcome: 'Warned' }, { kind: 'state', to: 'closed', outcome: 'Warned' }],
    [ann, { outcome: 'Fined' }, { kind: 'outcome', from: 'Warned', to: 'Fined' }],
    [bob, { state: 'in progress' }, { kind: 'state', from: 'closed' }],
  ];
  for (const [who, asked] of changes.flatMap((step) => [step, step])) await change(who, id, asked);

  const file = await fileOf(ann, id);
  expect(file.events.slice(atStart.length)).toMatchObject(
    changes.map(([who, , event]) => ({ ...event, admin: { id: who === ann ? 'ann' : 'bob' } })),
  );
  expect(file).toMatchObject({ outcome: '', closedAt: null, respondedAt: file.events[atStart.length].at });
  expect(await change(ann, id, { state: 'closed' })).toMatchObject({ state: 'closed', outcome: '' });
});

test('a refused change leaves nothing behind, and names its cause', async () => {
  const { data } = await startCampus();
  const ann = data('ann');
  const before = await start(ann, { title: 'A call' });
  for (const [bad, message] of [
    [{ owner: 'lia' }, /owner must be/],
    [{ category: 'unheard of' }, /Category not found/],
    [{ dueDay: '2031-02-30' }, /must be a date/],
    [{ outcome: 'Too soon' }, /Only a closed case/],
    [{ title: '  ' }, /needs a title/],
    [{ title: 'x'.repeat(201) }, /at most 200/],
    [{ unlink: '9' }, /no such link/],
    [{ join: { key: 'nowhere' } }, /Report not found/],
  ]) {
    const asked = { isUrgent: true, link: FORUM_LINK, ...bad };
    await expect(change(ann, before.id, asked)).rejects.toThrow(message);
    if (!bad.unlink) await expect(start(ann, asked)).rejects.toThrow(message);
  }
  await expect(start(ann, {})).rejects.toThrow(/needs a title/);
  expect(await fileOf(ann, before.id)).toEqual({ ...before, position: expect.any(Number) });
  expect(await titlesOf(ann)).toEqual(['A call']);
});

test('a colleague’s unseen change refuses an overwrite, but not a link, and their print refuses nothing', async () => {
  const { data } = await startCampus();
  const [ann, bob] = [data('ann'), data('bob')];
  const { id, position: seen } = await start(ann, { title: 'A call' });
  await bob.takeCaseFile({ id, kind: 'printed' });
  await change(ann, id, { isUrgent: true, seen });
  await change(bob, id, { state: 'closed' });
  await expect(change(ann, id, { owner: 'ann', seen })).rejects.toMatchObject({
    status: 409,
    body: { current: { state: 'closed' } },
  });
  expect(await change(ann, id, { link: FORUM_LINK, seen })).toMatchObject({
    owner: null,
    evidence: [FORUM_LINK],
  });
});

test('who opened a case is kept by day, and each print and export by its time', async () => {
  const { data } = await startCampus();
  const [ann, bob] = [data('ann'), data('bob')];
  const { id } = await start(ann, { title: 'A call' });
  await fileOf(ann, id);
  await bob.getList('cases');
  const first = dayFromNow(0);
  skipAhead(DAY_MS);
  await fileOf(bob, id);
  await bob.takeCaseFile({ id, kind: 'printed' });
  await bob.traceCaseExport({ ids: [id] });
  const { data: file } = await ann.takeCaseFile({ id, kind: 'exported' });

  expect(file.openings).toMatchObject([
    { day: first, admins: [{ id: 'ann' }] },
    { day: dayFromNow(0), admins: [{ id: 'ann' }, { id: 'bob' }] },
  ]);
  expect(file.events.slice(-3).map(({ kind, admin }) => `${admin.id} ${kind}`)).toEqual([
    'bob printed',
    'bob exported',
    'ann exported',
  ]);
});

test('only its writer withdraws a note, which stays, and colleagues hear of it', async () => {
  const { data, bob: bobsTab } = await startCampus();
  const { id, notes, position } = await start(data('ann'), { title: 'A call', note: 'Wrong floor' });
  await expect(data('bob').delete('notes', { id: notes[0].id })).rejects.toMatchObject({ status: 403 });
  expect((await bobsTab.poll({ since: position })).changed).toEqual([]);

  const { data: withdrawn } = await data('ann').delete('notes', { id: notes[0].id });
  await data('ann').delete('notes', { id: notes[0].id });
  expect(withdrawn).toMatchObject({ text: 'Wrong floor', withdrawnAt: expect.any(String) });
  expect((await fileOf(data('bob'), id)).notes).toEqual([withdrawn]);
  expect((await bobsTab.poll({ since: position })).changed).toEqual(['notes']);
  const early = { resource: 'cases', recordId: '2', text: 'For the next case' };
  await expect(data('ann').create('notes', { data: early })).rejects.toMatchObject({ status: 404 });
});

test('reports that join share a state and their notes, and the earlier one sets the due day', async () => {
  const { data } = await startCampus();
  const ann = data('ann');
  const note = (resource, recordId, text) => ann.create('notes', { data: { resource, recordId, text } });
  const textsOf = (notes) => notes.map(({ text }) => text);
  const kept = await start(ann, { join: { key: 'r1' }, category: 'ragging', state: 'in progress' });
  const other = await start(ann, { join: { key: 'r2' } });
  await note('anonymous-reports', 'r2', 'On the second');
  expect(kept.dueDay).toBe(dayFromNow(1));

  const joined = await change(ann, kept.id, { join: { key: 'r2' } });
  await note('cases', kept.id, 'On the case');
  await note('anonymous-reports', 'r2', 'After joining');
  expect(joined).toMatchObject({
    title: 'Night calls',
    dueDay: dayFromNow(0),
    reports: [{ key: 'r1' }, { key: 'r2' }],
  });
  expect((await ann.getAll('anonymous-reports')).data.map(({ state }) => state)).toEqual([
    'in progress',
    'in progress',
  ]);
  const all = ['On the second', 'On the case', 'After joining'];
  expect(textsOf((await fileOf(ann, kept.id)).notes)).toEqual(all);
  expect(
    textsOf((await ann.getList('notes', { filter: { resource: 'anonymous-reports', recordId: 'r1' } })).data),
  ).toEqual(all);

  const emptied = await fileOf(ann, other.id);
  expect(emptied.events.slice(-2)).toMatchObject([
    { kind: 'left', other: { reference: kept.reference } },
    { to: 'closed' },
  ]);
  expect(textsOf(emptied.notes)).toEqual(['On the second']);

  await change(ann, kept.id, { leave: 'r2' });
  await note('anonymous-reports', 'r2', 'After leaving');
  const left = await fileOf(ann, kept.id);
  expect([kindsOf(left).at(-1), textsOf(left.notes)]).toEqual(['left', all]);
  expect((await ann.getOne('anonymous-reports', { id: 'r2' })).data.state).toBe('new');
});

test('a case holds nothing of its report’s author or hour, and reads the same once the report has gone', async () => {
  const { data, lists, reads, dataDir } = await startCampus();
  const ann = data('ann');
  const { id } = await start(ann, {
    join: { key: 'r1' },
    link: { resource: 'anonymous-reports', recordId: 'r2', name: 'Roof' },
  });
  const read = async () => ({ ...(await ann.checkEvidence({ id })).data, position: 0 });
  const before = await read();
  expect(before.reports).toEqual([
    {
      key: 'r1',
      title: 'Night calls',
      reason: 'Seniors wake the quadrangle 1',
      location: 'Hostel A',
      day: dayFromNow(-2),
      copies: 1,
    },
  ]);
  expect(JSON.stringify(before) + (await onDisk(dataDir))).not.toMatch(/reporter|secret@|03:47:21/i);

  lists['anonymous-reports'] = [];
  reads.length = 0;
  skipAhead(120_000);
  expect({ ...(await read()), openings: [] }).toEqual({ ...before, openings: [] });
  expect(reads).toEqual([]);
});

test('a report that is taken up while the platform is down gets its text when the platform is back', async () => {
  const { data, platform, answer, reads } = await startCampus();
  const ann = data('ann');
  platform.answer = () => [500, {}];
  await ann.update('report-cases', { id: 'r1', data: { reports: 1, owner: 'ann' } });
  expect(await titlesOf(ann)).toEqual(['']);
  platform.answer = answer;
  expect(await titlesOf(ann, { search: 'quadrangle' })).toEqual(['Night calls']);
  reads.length = 0;
  await titlesOf(ann);
  expect(reads).toEqual([]);
});

test('a campus edits its own categories, whose days bind the next cases and not a day set by hand', async () => {
  const { data } = await startCampus();
  const ann = data('ann');
  const namesOf = async (who) => (await data(who).getList('case-categories')).data.map(({ name }) => name);
  const shipped = ['Safety', 'Ragging', 'Harassment', 'Scam', 'Facilities', 'Other'];
  const old = await start(ann, { title: 'Old', category: 'scam' });

  const { data: theft } = await ann.create('case-categories', { data: { name: 'चोरी', days: 5 } });
  await ann.update('case-categories', { id: 'scam', data: { name: 'Fraud', days: 9 } });
  expect((await start(ann, { title: 'New', category: 'scam' })).dueDay).toBe(dayFromNow(9));
  await ann.delete('case-categories', { id: 'scam' });
  expect(await fileOf(ann, old.id)).toMatchObject({
    dueDay: dayFromNow(3),
    category: { name: 'Fraud', isShipped: false },
  });
  expect([await namesOf('bob'), await namesOf('lia')]).toEqual([
    [...shipped.toSpliced(3, 1), 'चोरी'],
    shipped,
  ]);
  expect((await ann.getList('history')).data.map(({ action }) => action)).toEqual([
    'delete',
    'update',
    'create',
  ]);

  expect((await change(ann, old.id, { category: theft.id })).dueDay).toBe(dayFromNow(5));
  await change(ann, old.id, { dueDay: '2031-01-01' });
  expect((await change(ann, old.id, { category: 'safety' })).dueDay).toBe('2031-01-01');
  expect((await change(ann, old.id, { dueDay: null })).dueDay).toBe(dayFromNow(1));

  for (const [bad, message] of [
    [{ name: ' safety ', days: 1 }, /already/],
    [{ name: '', days: 1 }, /needs a name/],
    ...[-1, 1.5, 366, '3', undefined].map((days) => [{ name: 'Noise', days }, /whole number/]),
  ]) {
    await expect(ann.create('case-categories', { data: bad })).rejects.toThrow(message);
  }
});

test('one more identical report makes a closed case new again', async () => {
  const ann = (await startCampus()).data('ann');
  const { id } = await start(ann, { join: { key: 'r1' }, state: 'closed' });
  const withCopies = (copies) => change(ann, id, { join: { key: 'r1', copies } });
  expect((await withCopies(1)).state).toBe('closed');
  expect(await withCopies(2)).toMatchObject({ state: 'new', reports: [{ copies: 2 }] });
});

test('a note on a report starts its case, which leaves the report new and refuses no colleague', async () => {
  const { data, bob } = await startCampus();
  const seen = await bob.view();
  await data('ann').create('notes', {
    data: { resource: 'anonymous-reports', recordId: 'r1', text: 'Rang' },
  });
  expect(await fileOf(data('ann'), 1)).toMatchObject({
    title: 'Night calls',
    state: 'new',
    notes: [{ text: 'Rang' }],
  });
  expect((await bob.send('PUT', '/journal/cases/r1', { reports: 1, owner: 'bob', seen })).status).toBe(200);
});
