import { formatDate } from './dates.ts';

// The first date format loads the locale's data, which takes as long as drawing a list. All threads then share it.
formatDate(new Date().toISOString());
self.close();
