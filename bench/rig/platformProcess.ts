/** A program: the local API with no journal, and so many more admins on the demo campus. */
import { join } from 'node:path';
import { eq } from 'drizzle-orm';
import { localApi } from '../../server/demo/api/index.ts';
import { openDatabase } from '../../server/demo/db/open.ts';
import { users } from '../../server/demo/db/schema.ts';
import { seed } from '../../server/demo/seed/index.ts';
import { startSite } from '../../server/http/site.ts';

const [dataDir = '', students, admins] = process.argv.slice(2);
const storage = { db: openDatabase(join(dataDir, 'campus.db')), uploadsDir: dataDir };
await seed(storage, { students: Number(students) });

const model = storage.db.select().from(users).where(eq(users.email, 'admin@north.example')).get();
if (!model) throw new Error('The demo has no college admin.');
const colleagues = Array.from({ length: Number(admins) }, (_, index) => ({
  ...model,
  _id: `admin-${index}`,
  email: `admin${index}@north.example`,
}));
storage.db.insert(users).values(colleagues).run();

const { url } = await startSite({ api: localApi(storage), consoleDir: dataDir, host: '127.0.0.1', port: 0 });
console.log(url);
