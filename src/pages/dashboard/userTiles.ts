import AdminIcon from '@mui/icons-material/AdminPanelSettingsOutlined';
import GroupsIcon from '@mui/icons-material/GroupsOutlined';
import PeopleIcon from '@mui/icons-material/PeopleOutlined';
import SchoolIcon from '@mui/icons-material/SchoolOutlined';
import type { DashboardStats } from '../../dataProvider/stats.ts';
import type { Tile } from '../../ui/Tiles.tsx';

/** `lists` has the addresses of those that this role can open. */
export const userTiles = (
  stats: DashboardStats | undefined,
  lists: Partial<Record<'students' | 'alumni' | 'admins', string>>,
): Tile[] => [
  { label: 'Total Users', value: stats?.totalUsers, icon: GroupsIcon, tone: 'blue' },
  {
    label: 'Total Students',
    value: stats?.totalStudents,
    icon: PeopleIcon,
    tone: 'blue',
    to: lists.students,
  },
  { label: 'Total Alumni', value: stats?.totalAlumni, icon: SchoolIcon, tone: 'green', to: lists.alumni },
  {
    label: 'College Admins',
    value: stats?.totalCollegeAdmins,
    icon: AdminIcon,
    tone: 'yellow',
    to: lists.admins,
  },
];
