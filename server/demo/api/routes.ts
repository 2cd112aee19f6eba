/** Every call that needs a session, by who may make it. Paths are spelled as the platform spells them. */
import type { Handler } from './call.ts';
import {
  alumni,
  alumniPosts,
  collegeAdmins,
  events,
  forums,
  lostAndFoundItems,
  marketplaceItems,
  reports,
  rides,
  securityNumbers,
  skills,
  students,
  studentsAndAlumni,
  universities,
} from './collections.ts';
import * as input from './input.ts';
import { list } from './list.ts';
import { currentUser, updateProfile } from './profile.ts';
import { create, remove, repliesOf, setStatus, update } from './records.ts';
import { campusStats, platformStats, universityDetail } from './stats.ts';

export type Route = [method: 'GET' | 'POST' | 'PUT' | 'DELETE', path: string, handler: Handler];

export const anyAdminRoutes: Route[] = [
  ['GET', '/user/me', currentUser],
  ['PUT', '/user/update-profile', updateProfile],
  ['GET', '/common/get-all-skills', list(skills)],
];

export const superAdminRoutes: Route[] = [
  ['GET', '/superadmin/dashboard-stats', platformStats],

  ['GET', '/common/get-all-universities', list(universities)],
  ['GET', '/superadmin/:id', universityDetail],
  ['POST', '/superadmin/create-university', create(universities, input.university, 'university')],
  ['PUT', '/superadmin/update-university/:id', update(universities, input.universityChange, 'university')],
  ['DELETE', '/superadmin/delete-university/:id', remove(universities)],

  ['GET', '/superadmin/all-college-admins', list(collegeAdmins)],
  ['PUT', '/superadmin/approve-college-admin/:id', setStatus(collegeAdmins, 'user')],

  ['POST', '/superadmin/create-skill', create(skills, input.skill, 'skill')],
  ['PUT', '/superadmin/update-skill/:id', update(skills, input.skill, 'skill')],
  ['DELETE', '/superadmin/delete-skill/:id', remove(skills)],
];

export const collegeAdminRoutes: Route[] = [
  ['GET', '/collegeadmin/dashboard-stats', campusStats],

  ['GET', '/collegeadmin/get-all-students', list(students)],
  ['DELETE', '/collegeAdmin/delete-user/:id', remove(students)],
  ['GET', '/collegeadmin/get-all-pending-alumni', list(alumni)],
  ['PUT', '/collegeadmin/approve-alumni/:id', setStatus(studentsAndAlumni, 'user')],

  ['GET', '/collegeadmin/get-all-pending-events', list(events)],
  ['PUT', '/collegeadmin/approve-event/:id', setStatus(events, 'event')],

  ['GET', '/forum/get-all-forums', list(forums)],
  ['DELETE', '/collegeadmin/delete-forum/:id', remove(forums)],

  ['GET', '/post/get-all-posts', list(alumniPosts)],
  ['GET', '/post/:id/get-all-replies', repliesOf(alumniPosts)],
  ['DELETE', '/collegeadmin/delete-post/:id', remove(alumniPosts)],

  ['GET', '/ride/get-all-rides', list(rides, 'rides')],
  ['DELETE', '/ride/delete-ride/:id', remove(rides)],

  ['GET', '/marketplace/get-all-marketplace-items', list(marketplaceItems)],
  ['DELETE', '/collegeadmin/marketplace/:id', remove(marketplaceItems)],

  ['GET', '/lostfound/get-all-items', list(lostAndFoundItems)],
  ['DELETE', '/collegeadmin/delete-item/:id', remove(lostAndFoundItems)],

  ['GET', '/collegeadmin/reports', list(reports)],

  ['GET', '/collegeadmin/get-all-security-numbers', list(securityNumbers)],
  [
    'POST',
    '/collegeadmin/create-security-number',
    create(securityNumbers, input.securityNumber, 'securityNumber'),
  ],
  [
    'PUT',
    '/collegeadmin/update-security-number/:id',
    update(securityNumbers, input.securityNumber, 'securityNumber'),
  ],
  ['DELETE', '/collegeadmin/delete-security-number/:id', remove(securityNumbers)],
];
