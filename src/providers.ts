// What the package exports. None of it needs React or a browser.
export { createAuthProvider, type AuthOptions, type CampusAuthProvider } from './authProvider.ts';
export type { Admin, Session } from './dataProvider/session.ts';
export { endpoints, type Endpoint, type RecordOf, type ResourceName } from './dataProvider/endpoints.ts';
export { ApiError, ManyWritesError, type Fault } from './dataProvider/errors.ts';
export type { HttpOptions } from './dataProvider/http.ts';
export { createDataProvider, type CampusDataProvider } from './dataProvider/index.ts';
export type { Filter } from './dataProvider/filter.ts';
export type { Sort } from './dataProvider/sort.ts';
export type { ProfileChanges } from './dataProvider/profile.ts';
export type { Decision, Person, Reply, Role, Row, User } from './dataProvider/records.ts';
export type { DashboardStats, UniversityStats } from './dataProvider/stats.ts';
