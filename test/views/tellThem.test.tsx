// With no journal. test/e2e/reasons.spec.ts has what needs one.
import { fireEvent, screen, within } from '@testing-library/react';
import { expect, test } from 'vitest';
import { noNetwork, refusal, students } from '../support/fakeApi.ts';
import { click, COLLEGE, dialog, fill, openAt, rowOf, user } from './open.ts';

const TOM = { _id: 's1', firstName: 'Tom', lastName: 'Late', email: 'tom+shop@north.example' };
const item = (_id, title, createdBy = TOM) => ({ _id, title, createdBy });

async function remove(name) {
  await click(/^Delete/, 'button', await rowOf(name));
  await click('Delete', 'button', await dialog('Are you sure?'));
}

function mail() {
  const address = new URL(screen.getByRole('link', { name: 'Open in mail' }).getAttribute('href'));
  return {
    to: decodeURIComponent(address.pathname),
    hash: address.hash,
    ...Object.fromEntries(address.searchParams),
  };
}

test('a removal is told with a reason that fits, and users’ text stays text in the address', async () => {
  const title = 'Phone&bcc=x@evil.example#50% $& %{name}';
  openAt(`${COLLEGE}/marketplace`, { rows: { marketplace: [item('m1', title)] } });
  await remove(title);
  await click('Tell them');
  const tell = await dialog('Tell them');
  await click('Not allowed to be sold here', 'button', tell);
  expect(tell.queryByRole('button', { name: 'Edit choices' })).toBeNull();

  const { body, ...rest } = mail();
  expect(rest).toEqual({ to: TOM.email, hash: '', subject: 'About what you posted on the campus platform' });
  expect(body).toContain(
    `Dear Tom Late,\r\n\r\nWe are sorry to say that “${title}”, which you posted in Marketplace`,
  );
  expect(body).toMatch(/The reason: Not allowed to be sold here\r\n.*Nora Quill\r\nNorth$/s);

  await click('Copy', 'button', tell);
  await screen.findByText('Copied');
  expect(await navigator.clipboard.readText()).toBe(body.replaceAll('\r', ''));
});

test.each([
  ['a@north.example,b@evil.example', ''],
  ['a@north.example%0Abcc%3Db', 'a@north.example%0Abcc%3Db'],
  ['a?cc=b@north.example', 'a?cc=b@north.example'],
  ['', ''],
])('the email “%s” adds no recipient', async (email, to) => {
  openAt(`${COLLEGE}/marketplace`, { rows: { marketplace: [item('m1', 'Lamp', { ...TOM, email })] } });
  await remove('Lamp');
  await click('Tell them');
  await fill('Reason (optional)', 'Half an emoji \ud83d');
  expect(mail()).toEqual({ to, hash: '', subject: expect.any(String), body: expect.any(String) });
  await fill('Their email', 'tom@north.example');
  expect(mail().to).toBe('tom@north.example');
});

test('nobody is told of a security number, which leads to no person and has no leads', async () => {
  const number = {
    _id: 'n1',
    title: 'Gate',
    subTitle: 'Call 98765 43210',
    number: '9876543210',
    createdBy: TOM,
  };
  openAt(`${COLLEGE}/security-numbers/n1/show`, { rows: { 'security-numbers': [number] } });
  const drawer = await dialog('Gate');
  expect((await drawer.findByText('Tom Late')).closest('a')).toBeNull();
  await click('Delete', 'button', drawer);
  const question = await dialog('Are you sure?');
  expect(screen.queryByText('Leads')).toBeNull();
  await click('Delete', 'button', question);
  await screen.findByText('Security number deleted');
  expect(screen.queryByText('Tell them')).toBeNull();
});

test('in the queue a rejection is sent before it is told, and a refused one is not told', async () => {
  const api = openAt(`${COLLEGE}/review`, { rows: { students: students(3) } }, (api) =>
    api.on(/^PUT.*s2$/, refusal(409, 'On hold')),
  );
  await screen.findByRole('article', { name: 'Student 001' });
  fireEvent.keyDown(document.body, { key: 'r' });
  await click('Tell them');
  const tell = await dialog('Tell them');
  expect([api.rows.students[0].status, mail().to]).toEqual(['rejected', api.rows.students[0].email]);
  await click('Close', 'button', tell);

  await click(/^Reject/);
  await click('Tell them');
  await screen.findByText(/there is nothing to tell yet/);
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('after a job each person gets one message, of what was done alone, and unknown outcomes are counted apart', async () => {
  const ira = { _id: 's2', firstName: 'Ira', email: 'ira@north.example' };
  const marketplace = [
    item('m1', 'Lamp'),
    item('m2', 'Desk', ira),
    item('m3', 'Bike'),
    item('m4', 'Kettle'),
    item('m5', 'Fan'),
  ];
  openAt(`${COLLEGE}/marketplace`, { rows: { marketplace } }, (api) => {
    api.on(/^DELETE.*m4$/, refusal(409, 'On hold'));
    api.on(/^DELETE.*m5$/, noNetwork);
  });
  await rowOf('Lamp');
  await click('Select this page', 'checkbox');
  await click('Delete');
  await click('Delete', 'button', await dialog('Delete 5 items?'));
  await screen.findByText('3 done, 1 failed, 1 unknown, 0 not tried');
  const names = (label) => screen.getByRole('group', { name: label }).textContent.match(/Kettle|Fan/g);
  expect([names('Failures'), names('Outcome unknown')]).toEqual([['Kettle'], ['Fan']]);

  await click('Tell them');
  const tell = await dialog('Tell them');
  expect([mail().to, mail().body.match(/“\w+”/g)]).toEqual([TOM.email, ['“Lamp”', '“Bike”']]);
  expect(within(tell.getByLabelText('Person')).getAllByRole('option')).toHaveLength(2);
  await user.click(tell.getByRole('button', { name: 'Next' }));
  expect([mail().to, mail().body.match(/“\w+”/g)]).toEqual([ira.email, ['“Desk”']]);
});
