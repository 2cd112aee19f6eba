import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import type { Skill } from '../../dataProvider/records.ts';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { useApi } from '../../hooks/useApi.ts';
import { UNKNOWN } from '../../ui/words.ts';

export const CATALOGUE_KEY = ['skills', 'catalogue'];

interface Skills {
  catalogue: UseQueryResult<Skill[]>;
  /** A user's skills may come as bare ids, which only the catalogue can name. */
  nameOf: (id: string) => string;
}

export function useSkills(needsCatalogue: boolean): Skills {
  const api = useApi();
  const admin = useAdmin();
  const catalogue = useQuery({
    queryKey: CATALOGUE_KEY,
    queryFn: async ({ signal }): Promise<Skill[]> => (await api.getAll('skills', { signal })).data,
    enabled: needsCatalogue,
    refetchOnWindowFocus: false,
  });
  const names = new Map([...admin.skill, ...(catalogue.data ?? [])].map(({ id, name }) => [id, name]));
  return { catalogue, nameOf: (id) => names.get(id) || UNKNOWN };
}
