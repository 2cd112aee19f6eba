import { Box, Button, Typography } from '@mui/material';
import { useQuery, type UseQueryResult } from '@tanstack/react-query';
import { useDataProvider } from 'ra-core';
import { useState, type ReactElement } from 'react';
import { Link } from 'react-router';
import type { DeletedPost } from '../../../dataProvider/journal/remembered.ts';
import { useHasJournal } from '../../../hooks/useHasJournal.ts';
import { useTranslate } from '../../../i18n/index.ts';
import { listLabel } from '../../../timeline/entryWords.ts';
import { entryPath } from '../../../timeline/historyPaths.ts';
import { Card } from '../../../ui/Card.tsx';
import { TextLink } from '../../../ui/controls.tsx';
import { formatDate } from '../../../ui/dates.ts';
import { shorten } from '../../../ui/words.ts';

const SHOWN_AT_FIRST = 3;
const SHOWN_AT_A_TIME = 20;

/** The deleted posts whose copies hold a lead. Without a journal it never asks. */
export function useDeletedPosts(lead: string): UseQueryResult<DeletedPost[]> {
  const provider = useDataProvider();
  return useQuery({
    // Under History's key, so that it is read again after anyone's delete.
    queryKey: ['history', 'deletedPosts', lead],
    queryFn: async ({ signal }) =>
      (await provider.getList<DeletedPost>('deleted-posts', { filter: { lead }, signal })).data,
    enabled: useHasJournal(),
  });
}

/** Under a search for a lead, which would otherwise say of a known scammer's number that nothing was found. */
export function DeletedPostsCard({ lead }: { lead: string }): ReactElement | null {
  const translate = useTranslate();
  const { data: posts = [] } = useDeletedPosts(lead);
  if (posts.length === 0) return null;
  return (
    <Card style={{ marginTop: 12 }}>
      <Box sx={{ p: 1.75 }}>
        <Typography variant="h3" component="h2" gutterBottom>
          {translate('find.leads.deleted')}
        </Typography>
        <DeletedPosts key={lead} posts={posts} />
      </Box>
    </Card>
  );
}

/** Each leads to its entry in History, which has the copy. */
export function DeletedPosts({ posts }: { posts: DeletedPost[] }): ReactElement {
  const translate = useTranslate();
  const [shown, setShown] = useState(SHOWN_AT_FIRST);
  return (
    <Box
      role="group"
      aria-label={translate('find.leads.deleted')}
      sx={{ display: 'grid', justifyItems: 'start', gap: 0.5, width: '100%', fontSize: 'body2.fontSize' }}
    >
      {posts.slice(0, shown).map(({ id, name, resource, at }) => (
        <div key={id}>
          <TextLink component={Link} to={entryPath('collegeAdmin', id)}>
            <bdi>{shorten(name) || listLabel(resource)}</bdi>
          </TextLink>{' '}
          <span className="none">{translate('find.leads.deletedOn', { day: formatDate(at) })}</span>
        </div>
      ))}
      {shown < posts.length && (
        <Button size="small" onClick={() => setShown(shown + SHOWN_AT_A_TIME)}>
          {translate('find.leads.moreDeleted')}
        </Button>
      )}
    </Box>
  );
}
