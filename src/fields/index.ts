export { day, instant } from './dates.tsx';
export { drawerOnly } from './field.ts';
export { numberFilter, select, selectBy, statusFilter } from './filters.ts';
export { price, quantity, yesNo } from './numbers.ts';
export { author, personName } from './people.tsx';
export { status } from './status.tsx';
export { computed, email, link, longText, phone, text } from './text.tsx';
