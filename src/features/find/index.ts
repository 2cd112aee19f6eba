import type { Feature } from '../../views/slots/feature.ts';
import { SearchButton } from './SearchButton.tsx';

export const find: Feature = { slots: { topBar: [SearchButton] } };
