import { createDataProvider } from '../../src/dataProvider/index.ts';
import { Corpus } from '../../src/features/find/core/Corpus.ts';
import { resultsOf } from '../../src/features/find/core/matches.ts';
import { resourcesOf } from '../../src/resources/index.ts';
import { createFakeApi } from '../support/fakeApi.ts';

export const listNamed = (name) => resourcesOf('collegeAdmin').find((list) => list.name === name);

/** A corpus in front of a fake API, with nothing read yet. */
export function openCorpus(rows, options = {}) {
  const api = createFakeApi({ rows, ...options });
  const provider = createDataProvider({ fetch: api.fetch, retryDelaysMs: [] });
  const corpus = new Corpus(provider, resourcesOf('collegeAdmin'));
  const shelf = (name) => corpus.getShelves().find(({ declaration }) => declaration.name === name);
  const read = (name?, maxAgeMs?) => corpus.read((list) => !name || list.name === name, maxAgeMs);
  const find = (search) => corpus.getShelves().flatMap(({ entries }) => resultsOf(search.in(entries)));
  return { api, corpus, shelf, read, find };
}
