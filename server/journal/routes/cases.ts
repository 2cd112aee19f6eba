import { phrase } from '../../../src/dataProvider/messages.ts';
import { Refusal } from '../../http/errors.ts';
import { markUrgentCases } from '../../watch/flags/urgentCases.ts';
import { changeReportCase, listReportCases } from '../cases/byReport.ts';
import { addCategory, changeCategory, deleteCategory, listCategories } from '../cases/categories.ts';
import { changeCase, refuseIfUnseen, startCase, type Change } from '../cases/changing.ts';
import { isCopied, listLinks, noteOriginal, toEvidence, type Linking } from '../cases/evidence.ts';
import { readCaseFile } from '../cases/file.ts';
import { caseOf, caseReader, countCases, findCase, listCases, type CaseRow } from '../cases/listing.ts';
import {
  findReport,
  keepReportTexts,
  keptContent,
  keysToSeek,
  noteSought,
  type Joining,
} from '../cases/reports.ts';
import { addEvent, addOpening, hasOpenedToday } from '../cases/timeline.ts';
import { identifier } from '../input.ts';
import type { Call, Handler } from './call.ts';
import * as input from './caseInput.ts';

const CHECK_EVERY_MS = 60_000;

export const getCases: Handler = async (call) => {
  const { store, caller } = call;
  const query = input.query.parse(call.query);
  await seekReportTexts(call);
  return { data: listCases(store, caller.scope, query), total: countCases(store, caller.scope, query) };
};

export const getCase: Handler = async (call) => {
  const row = askedCase(call);
  await seekReportTexts(call);
  return open(call, row.id);
};

export const postCase: Handler = async (call) => {
  const start = await withOriginals(call, input.start.parse(call.body));
  const id = await call.commits.commit(() => {
    const started = startCase(call.store, call.caller, start);
    markUrgentCases(call.store, call.caller.scope);
    return started;
  });
  return open(call, id);
};

export const putCase: Handler = async (call) => {
  const { store, commits, caller } = call;
  const { id } = askedCase(call);
  const change = await withOriginals(call, input.change.parse(call.body));
  await commits.commit(() => {
    refuseIfUnseen(store, caller, id, change, () => caseReader(store, caller.scope)(findCase(store, id)));
    changeCase(store, caller, id, change);
    if (change.join) markUrgentCases(store, caller.scope);
  });
  return open(call, id);
};

export const putOwners: Handler = (call) => {
  const { store, caller } = call;
  const { ids, owner } = input.reassignment.parse(call.body);
  return forEachCase(call, ids, ({ id }) => changeCase(store, caller, id, { owner }));
};

export const postExport: Handler = (call) =>
  forEachCase(call, input.several.parse(call.body).ids, ({ id }) =>
    addEvent(call.store, id, call.caller.admin, { kind: 'exported' }),
  );

export const postCheck: Handler = async (call) => {
  const row = askedCase(call);
  await checkEvidence(call, row);
  return open(call, row.id);
};

export const postTake: Handler = async (call) => {
  const row = askedCase(call);
  const { kind } = input.taking.parse(call.body);
  await Promise.all([seekReportTexts(call), checkEvidence(call, row)]);
  await call.commits.commit(() => addEvent(call.store, row.id, call.caller.admin, { kind }));
  return open(call, row.id);
};

export const getReportCases: Handler = ({ store, caller }) => ({
  data: listReportCases(store, caller.scope),
});

export const putReportCase: Handler = async (call) => {
  const { store, commits, caller } = call;
  const key = identifier.parse(call.id);
  const { reports: copies, ...change } = input.changeByReport.parse(call.body);
  const [reports, link] = await Promise.all([
    findReport(store, caller.scope, key) ? [] : call.originals().reports([key]),
    change.link && withOriginal(call, change.link),
  ]);
  const join = { key, copies, report: reports?.[0] };
  return commits.commit(() => {
    const data = changeReportCase(store, caller, join, { ...change, link });
    markUrgentCases(store, caller.scope);
    return { data };
  });
};

export const getCategories: Handler = ({ store, caller }) => ({ data: listCategories(store, caller.scope) });

export const postCategory: Handler = ({ store, commits, caller, body }) => {
  const fields = input.category.parse(body);
  return commits.commit(() => ({ data: addCategory(store, caller, fields) }));
};

export const putCategory: Handler = ({ store, commits, caller, id, body }) => {
  const fields = input.category.partial().parse(body);
  return commits.commit(() => ({ data: changeCategory(store, caller, id, fields) }));
};

export const removeCategory: Handler = ({ store, commits, caller, id }) =>
  commits.commit(() => ({ data: deleteCategory(store, caller, id) }));

const askedCase = ({ store, caller, id }: Call): CaseRow => caseOf(store, caller.scope, id);

/** For all of them, or for none. */
async function forEachCase(call: Call, ids: string[], change: (row: CaseRow) => void): Promise<object> {
  const { store, commits, caller } = call;
  const rows = [...new Set(ids)].map((id) => caseOf(store, caller.scope, id));
  await commits.commit(() => store.db.transaction(() => rows.forEach(change)));
  return { data: ids };
}

/** Whoever is given a case's file has opened it. */
async function open({ store, commits, upkeep, caller: { admin } }: Call, caseId: number): Promise<object> {
  await upkeep.sweepIfEvidenceIsDue(caseId);
  if (!hasOpenedToday(store, caseId, admin)) {
    // A full disk must not keep anyone from an urgent case.
    await commits
      .commit(() => addOpening(store, caseId, admin), { needsFlush: false })
      .catch(() => undefined);
  }
  return { data: readCaseFile(store, caseId) };
}

async function withOriginals<Asked extends Change>(call: Call, asked: Asked): Promise<Asked> {
  const [link, join] = await Promise.all([
    asked.link && withOriginal(call, asked.link),
    asked.join && withReport(call, asked.join),
  ]);
  return { ...asked, link, join };
}

async function withOriginal(call: Call, link: Linking): Promise<Linking> {
  if (!isCopied(link.resource)) return link;
  return { ...link, original: (await call.originals().posts(link.resource, [link])).get(link.recordId) };
}

async function withReport(call: Call, join: Joining): Promise<Joining> {
  const { store, caller } = call;
  if (findReport(store, caller.scope, join.key) ?? keptContent(store, caller.scope, join.key)) return join;
  const reports = await call.originals().reports([join.key]);
  if (reports?.length === 0) throw new Refusal(400, phrase('journal.noReport'));
  return { ...join, report: reports?.[0] };
}

async function seekReportTexts(call: Call): Promise<void> {
  const {
    store,
    commits,
    caller: { scope },
  } = call;
  const keys = keysToSeek(store, scope);
  if (keys.length === 0) return;
  const reports = await call.originals().reports(keys);
  if (!reports) return;
  const keep = (): void => {
    keepReportTexts(store, scope, reports);
    noteSought(store, scope, keys);
  };
  // If it cannot be written, the next read seeks them again.
  await commits.commit(keep, { needsFlush: false }).catch(() => undefined);
}

async function checkEvidence(call: Call, { id, scope }: CaseRow): Promise<void> {
  const { store, commits } = call;
  const due = listLinks(store, id).filter((link, index) => {
    const isFresh = Math.abs(Date.now() - Date.parse(link.checkedAt ?? '')) < CHECK_EVERY_MS;
    const { original, deleteEntry } = toEvidence(store, scope, link, index);
    return !isFresh && !link.unlinkedAt && !link.isErased && !(original === 'gone' && deleteEntry);
  });
  const originals = call.originals();
  const checks = [...new Set(due.map(({ resource }) => resource))].filter(isCopied).map(async (resource) => {
    const links = due.filter((link) => link.resource === resource);
    const found = await originals.posts(resource, links);
    await commits.commit(() => {
      // Read again, since another check or a sweep may have come between.
      for (const link of listLinks(store, id).filter((now) => links.some((was) => was.id === now.id))) {
        noteOriginal(store, link, found.get(link.recordId));
      }
    });
  });
  await Promise.all(checks);
}
