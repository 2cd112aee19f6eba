export const events = {
  overlaps: 'Overlaps with %{title} (%{when}), which is %{status}.',
  mayOverlap: 'May overlap with %{title} (%{when}), which is %{status}. The times do not settle it.',
  more: 'And %{count} more.',
  noOverlap: 'No other listed event is at this time.',
  checking: 'Looking for events at the same time…',
  others: 'the other events, to look for overlaps',
};
