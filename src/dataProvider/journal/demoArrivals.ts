import type { Http } from '../http.ts';
import type { Calls } from './call.ts';

export const ARRIVALS = ['report', 'scammer', 'roster', 'signUp'] as const;
export type Arrival = (typeof ARRIVALS)[number];

/** Only the demo's server has this. `create` takes `{ id }`, an `Arrival`, and answers after the watch's next round. */
export const demoArrivals = (http: Http): Calls => ({
  create: async ({ data }) => ({
    data: (await http.send('POST', '/demo-arrivals', { body: data, isLarge: true })).data,
  }),
});
