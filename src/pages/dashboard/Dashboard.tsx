import type { ReactElement } from 'react';
import { useAdmin } from '../../hooks/useAdmin.ts';
import { CampusDashboard } from './CampusDashboard.tsx';
import { PlatformDashboard } from './PlatformDashboard.tsx';

export function Dashboard(): ReactElement {
  return useAdmin().role === 'superAdmin' ? <PlatformDashboard /> : <CampusDashboard />;
}
