import type { CampusDataProvider } from '../../dataProvider/index.ts';
import { messageOf } from '../../i18n/errors.ts';
import { translate } from '../../i18n/index.ts';
import type { Target } from './write.ts';

/** What rejecting these rows would harm, or '' for nothing. A check that fails is a warning too. */
export async function rejectWarning(api: CampusDataProvider, targets: Target[]): Promise<string> {
  const lists = [...new Set(targets.map(({ declaration }) => declaration))];
  const warnings = lists.map(async (list) => {
    const rows = targets.filter(({ declaration }) => declaration === list).map(({ row }) => row);
    return list
      .rejectImpact?.(api, rows)
      .catch((error: unknown) => translate('writes.harmUnknown', { why: messageOf(error) }));
  });
  return (await Promise.all(warnings)).filter(Boolean).join(' ');
}
