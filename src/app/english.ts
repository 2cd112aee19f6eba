import polyglotI18nProvider from 'ra-i18n-polyglot';
import messages from 'ra-language-english';

export const english = polyglotI18nProvider(() => messages, 'en', undefined, { allowMissing: true });
