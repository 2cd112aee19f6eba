import AdminIcon from '@mui/icons-material/AdminPanelSettingsOutlined';
import GroupsIcon from '@mui/icons-material/GroupsOutlined';
import PeopleIcon from '@mui/icons-material/PeopleOutlined';
import SchoolIcon from '@mui/icons-material/SchoolOutlined';
import type { DashboardStats } from '../../dataProvider/stats.ts';
import { translate } from '../../i18n/index.ts';
import type { Tile } from '../../ui/Tiles.tsx';

/** `lists` has the addresses of those that this role can open. */
export const userTiles = (
  stats: DashboardStats | undefined,
  lists: Partial<Record<'students' | 'alumni' | 'admins', string>>,
): Tile[] => [
  {
    label: translate('pages.dashboard.totalUsers'),
    value: stats?.totalUsers,
    icon: GroupsIcon,
    tone: 'blue',
  },
  {
    label: translate('pages.dashboard.totalStudents'),
    value: stats?.totalStudents,
    icon: PeopleIcon,
    tone: 'blue',
    to: lists.students,
  },
  {
    label: translate('pages.dashboard.totalAlumni'),
    value: stats?.totalAlumni,
    icon: SchoolIcon,
    tone: 'green',
    to: lists.alumni,
  },
  {
    label: translate('pages.dashboard.admins'),
    value: stats?.totalCollegeAdmins,
    icon: AdminIcon,
    tone: 'yellow',
    to: lists.admins,
  },
];
