import { toCaller } from '../../server/journal/caller.ts';
import { calls, endpointOf } from '../../src/dataProvider/endpoints.ts';
import { isServerId } from '../../src/dataProvider/records.ts';
import { object, type Json } from '../../src/dataProvider/values.ts';
import { endpoints, type ResourceName, type Row } from '../../src/providers.ts';
import { checkApproval } from './approval.ts';
import { connect, type Connection } from './connection.ts';
import { attempt, fails, untested, works, type Finding, type Outcome } from './finding.ts';
import { checkList, readSample } from './list.ts';
import { checkDashboard, checkUniversity } from './stats.ts';

interface Credentials {
  email: string;
  password: string;
}

export interface Trial {
  studentApproval?: string | undefined;
  /** The email of a pending student to approve. */
  approve?: string | undefined;
}

const NOT_TRIED = untested('it would change data');

/** Signs in, runs every read of that account's role, one at a time, and logs out. */
export async function* checkPlatform(
  baseUrl: string,
  credentials: Credentials,
  { studentApproval, approve }: Trial = {},
): AsyncGenerator<Finding> {
  const connection = connect(baseUrl, studentApproval);

  const signIn = await attempt('POST', calls.signIn, () => checkSignIn(connection, credentials));
  yield signIn;
  if (signIn.verdict === 'FAILS') return;

  const role = await connection.auth.getPermissions();
  const session = await attempt('GET', calls.me, () => checkSession(connection));
  yield session;

  if (session.verdict === 'works') {
    const resources = (Object.keys(endpoints) as ResourceName[]).filter(
      (name) => endpoints[name].role === role,
    );
    yield await attempt('GET', calls.stats[role], () => checkDashboard(connection, role));
    // Both roles read the skills, for their profile.
    for (const name of new Set([...resources, 'skills' as const])) yield* checkReads(connection, name);
    yield* resources.flatMap(writesOf);
    const path = studentApproval ?? endpoints.students.approve;
    if (approve !== undefined) {
      yield await attempt('PUT', path, async () =>
        role === 'collegeAdmin'
          ? checkApproval(connection.data, approve)
          : fails('only a college admin can approve a student'),
      );
    } else if (role === 'collegeAdmin') {
      const unknown = studentApproval
        ? 'it would change data'
        : 'that it also takes students is an assumption';
      yield { method: 'PUT', path, ...untested(`${unknown}: try it with --approve`) };
    }
    yield { method: 'PUT', path: calls.updateProfile, ...NOT_TRIED };
  }
  yield await attempt('POST', calls.logOut, () => connection.auth.logout().then(() => works()));
}

async function checkSignIn(
  { auth, lastNetworkError }: Connection,
  credentials: Credentials,
): Promise<Outcome> {
  try {
    const { admin } = await auth.login(credentials);
    return works(`signed in as a ${admin.role}`);
  } catch (error) {
    const cause = lastNetworkError();
    if (cause) return fails(`could not reach the server: ${cause}`);
    throw error;
  }
}

async function checkSession({ newAuth, lastReply }: Connection): Promise<Outcome> {
  // A new provider knows only what the cookie tells it, like a page that is reloaded.
  const session = await newAuth().refresh();
  if (session.state === 'signedIn') return works(journalScopeIn(lastReply()));
  const notice = session.state === 'anonymous' ? session.notice : undefined;
  return fails(notice ?? 'the session was not kept: look at the cookie’s Domain, Path and Secure');
}

/** With whom this account would share a journal's history, notes and cases. */
function journalScopeIn(me: Json): string {
  const caller = toCaller(object(me.user));
  if (!caller?.isApproved) return 'journal scope: none, as this account is not approved';
  const { scope } = caller;
  if (scope === 'super') return 'journal scope: super, shared by all super admins';
  return scope.startsWith('admin:')
    ? `journal scope: ${scope}, shared with nobody, as /me gives no university’s id or email domain`
    : `journal scope: ${scope}, shared by its college admins`;
}

async function* checkReads(connection: Connection, name: ResourceName): AsyncGenerator<Finding> {
  const { list, one, replies } = endpointOf(name);
  let row: Row | undefined;
  yield await attempt('GET', list, async () => {
    const sample = await readSample(connection, name);
    row = sample.rows.find(({ id }) => isServerId(id));
    return checkList(connection, name, sample);
  });

  const withRow = (test: (id: string) => Promise<Outcome>) => async (): Promise<Outcome> =>
    row ? test(row.id) : untested('there is no row to try it on');

  if (one)
    yield await attempt(
      'GET',
      one,
      withRow((id) => checkUniversity(connection, id)),
    );
  if (replies) {
    yield await attempt(
      'GET',
      replies,
      withRow((id) => connection.data.getReplies('alumni-posts', { id }).then(() => works())),
    );
  }
}

function writesOf(name: ResourceName): Finding[] {
  const endpoint = endpointOf(name);
  return [
    { method: 'POST', path: endpoint.create?.path, ...NOT_TRIED },
    { method: 'PUT', path: endpoint.update?.path, ...NOT_TRIED },
    // The students' has a line of its own.
    { method: 'PUT', path: name === 'students' ? undefined : endpoint.approve, ...NOT_TRIED },
    { method: 'DELETE', path: endpoint.delete, ...NOT_TRIED },
  ].filter((write): write is Finding => write.path !== undefined);
}
