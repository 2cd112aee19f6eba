import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { Role } from '../../dataProvider/records.ts';
import { object } from '../../dataProvider/values.ts';
import { pathIn } from '../../paths.ts';

export interface Closing {
  isClosed: boolean;
  /** Goes back if a link led here, so that Back does not open the record again. Otherwise shows the list. */
  close: () => void;
  closeToList: () => void;
}

/** The view goes first and the address follows, so a closed form asks nothing, and two clicks go back once. */
export function useClose({ role, name }: { role: Role; name: string }): Closing {
  const location = useLocation();
  const navigate = useNavigate();
  const [closed, setClosed] = useState<{ goesBack: boolean }>();

  const leave = useEffectEvent((goesBack: boolean) =>
    goesBack
      ? navigate(-1)
      : navigate({ pathname: pathIn(role, name), search: location.search }, { replace: true }),
  );
  useEffect(() => {
    if (closed) void leave(closed.goesBack);
  }, [closed]);

  const closeWith = (goesBack: boolean): void => setClosed((already) => already ?? { goesBack });
  return {
    isClosed: closed !== undefined,
    close: () => closeWith(object(location.state).closesBack === true),
    closeToList: () => closeWith(false),
  };
}
