import type { Feature } from '../../views/slots/feature.ts';
import { BulkBar } from './BulkBar.tsx';
import { SelectByAuthor } from './SelectByAuthor.tsx';

export const bulk: Feature = { slots: { bulkActionButtons: [BulkBar], drawerActions: [SelectByAuthor] } };
