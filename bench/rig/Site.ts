import { request, type BrowserContextOptions } from '@playwright/test';
import { DEMO_PASSWORD } from '../../server/demo/index.ts';
import type { Role } from '../../src/dataProvider/records.ts';
import { pathIn } from '../../src/paths.ts';

const ACCOUNTS: Record<Role, string> = {
  collegeAdmin: 'admin@north.example',
  superAdmin: 'super@campus.example',
};

export const STUDENTS_PATH = pathIn('collegeAdmin', 'students');
export const STUDENTS_API = '/collegeadmin/get-all-students';
export const STATS_API = '/collegeadmin/dashboard-stats';

export interface StudentPage {
  data: { email: string; status: string }[];
  pagination: { totalItems: number };
}

type Cookies = Exclude<BrowserContextOptions['storageState'], string | undefined>['cookies'];

/** A running server, and one session on it for each role. */
export class Site {
  readonly url: string;
  readonly #sessions = new Map<Role, Cookies>();

  constructor(url: string) {
    this.url = url;
  }

  async cookiesOf(role: Role): Promise<Cookies> {
    const cookies = this.#sessions.get(role) ?? (await this.#signIn(role));
    this.#sessions.set(role, cookies);
    return cookies;
  }

  /** Reads from the API as the college admin. */
  async get<Reply>(path: string): Promise<Reply> {
    const cookie = (await this.cookiesOf('collegeAdmin'))
      .map(({ name, value }) => `${name}=${value}`)
      .join('; ');
    const response = await fetch(`${this.url}/api${path}`, { headers: { cookie } });
    if (!response.ok) throw new Error(`${path} answered ${response.status}.`);
    return (await response.json()) as Reply;
  }

  async #signIn(role: Role): Promise<Cookies> {
    const client = await request.newContext({ baseURL: this.url, failOnStatusCode: true });
    await client.post('/api/auth/signin', { data: { email: ACCOUNTS[role], password: DEMO_PASSWORD } });
    const { cookies } = await client.storageState();
    await client.dispose();
    return cookies;
  }
}
