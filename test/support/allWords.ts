// Most tests call code directly that the console reaches only through `deferred`, which waits for this.
import { loadAllWords } from '../../src/i18n/language.ts';

await loadAllWords();
