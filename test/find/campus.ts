import { createDataProvider } from '../../src/dataProvider/index.ts';
import { Corpus } from '../../src/features/find/core/Corpus.ts';
import { resourcesOf } from '../../src/resources/index.ts';
import { createFakeApi } from '../support/fakeApi.ts';

export const listNamed = (name) => resourcesOf('collegeAdmin').find((list) => list.name === name);

/** A corpus in front of a fake API, with nothing read yet. */
export function openCorpus(rows, options = {}) {
  const api = createFakeApi({ rows, ...options });
  const provider = createDataProvider({ fetch: api.fetch, retryDelaysMs: [] });
  const corpus = new Corpus(provider, resourcesOf('collegeAdmin'));
  const stateOf = (name) => corpus.getLists().find(({ declaration }) => declaration.name === name);
  const read = (name?, maxAgeMs?) => corpus.read((list) => !name || list.name === name, maxAgeMs);
  const find = (search) => corpus.getLists().flatMap(({ entries }) => search.in(entries));
  return { api, corpus, stateOf, read, find };
}
