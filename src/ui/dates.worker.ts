import { formatDate } from './dates.ts';
import { grouped } from '../i18n/index.ts';

// The first date or number format loads the locale's data, which takes as long as drawing a list. All threads then share it.
formatDate(new Date().toISOString());
grouped(1000);
self.close();
