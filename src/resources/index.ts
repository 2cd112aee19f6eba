import type { Role } from '../dataProvider/records.ts';
import { deferredPage } from '../ui/deferredPage.tsx';
import type { Declaration } from './declaration.ts';
import { alumni } from './entities/alumni.ts';
import { alumniPosts } from './entities/alumniPosts.ts';
import { anonymousReports } from './entities/anonymousReports.ts';
import { collegeAdmins } from './entities/collegeAdmins.ts';
import { events } from './entities/events.ts';
import { forums } from './entities/forums.ts';
import { lostAndFound } from './entities/lostAndFound.ts';
import { marketplace } from './entities/marketplace.ts';
import { rides } from './entities/rides.ts';
import { securityNumbers } from './entities/securityNumbers.ts';
import { skills } from './entities/skills.ts';
import { students } from './entities/students.ts';
import { universities } from './entities/universities.ts';

/** The registry, in the order of the sidebar. */
export const resources: Declaration[] = [
  {
    ...universities,
    pages: {
      detail: deferredPage(
        async () => (await import('./universities/UniversityDetail.tsx')).UniversityDetail,
      ),
    },
  },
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
