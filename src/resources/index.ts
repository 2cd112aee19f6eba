import type { Role } from '../dataProvider/records.ts';
import type { Declaration } from './declaration.ts';
import { alumni } from './entities/alumni.ts';
import { alumniPosts } from './entities/alumniPosts.ts';
import { anonymousReports } from './anonymousReports/index.ts';
import { collegeAdmins } from './collegeAdmins/index.ts';
import { events } from './events/index.ts';
import { forums } from './entities/forums.ts';
import { lostAndFound } from './entities/lostAndFound.ts';
import { marketplace } from './entities/marketplace.ts';
import { rides } from './entities/rides.ts';
import { securityNumbers } from './entities/securityNumbers.ts';
import { skills } from './skills/index.ts';
import { students } from './entities/students.ts';
import { universities } from './universities/index.ts';

/** The registry, in the order of the sidebar. */
export const resources: Declaration[] = [
  universities,
  collegeAdmins,
  skills,
  students,
  events,
  forums,
  rides,
  marketplace,
  lostAndFound,
  anonymousReports,
  alumni,
  alumniPosts,
  securityNumbers,
];

export const resourcesOf = (role: Role): Declaration[] =>
  resources.filter((resource) => resource.role === role);

export const declarationOf = (name: string): Declaration | undefined =>
  resources.find((resource) => resource.name === name);
