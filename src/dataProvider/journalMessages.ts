/** The journal's refusals, in English. Their keys begin with `journal.`. */
export const journalMessages = {
  absent: 'There is no journal.',
};
