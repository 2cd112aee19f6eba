export { choice, yesNo } from './choices.ts';
export { createdAt, createdOn, day, instant } from './dates.tsx';
export { drawerOnly } from './field.ts';
export { dateRange, numberFilter, select, selectBy, statusFilter } from './filters.ts';
export { price, quantity } from './numbers.ts';
export { author, personName } from './people.tsx';
export { reference } from './reference.tsx';
export { status } from './status.tsx';
export { computed, domain, email, link, longText, phone, text } from './text.tsx';
