export const flags = { list: { title: 'Watchlist' } };
