/** The journal's refusals, in English. Their keys begin with `journal.`. */
export const journalMessages = {
  tooManyEntries: 'More than %{limit} entries match. Narrow the search or filters.',
  absent: 'There is no journal.',
};
