import { useEffect, useEffectEvent, useState } from 'react';
import { useLocation, useNavigate } from 'react-router';
import type { Role } from '../../dataProvider/records.ts';
import { object } from '../../dataProvider/values.ts';
import { pathIn } from '../../paths.ts';

interface Leaving {
  goesBack: boolean;
  andThen?: (() => void) | undefined;
}

export interface Closing {
  isClosed: boolean;
  /** Goes back if a link led here, so that Back does not open the record again. Otherwise shows the list. */
  close: () => void;
  /** Shows the list, and then calls `andThen`. */
  closeToList: (andThen?: () => void) => void;
}

/** The view goes first and the address follows, so a closed form asks nothing, and two clicks go back once. */
export function useClose({ role, name }: { role: Role; name: string }): Closing {
  const location = useLocation();
  const navigate = useNavigate();
  const [closed, setClosed] = useState<Leaving & { from: string }>();
  // Going back may lead to another record in the same view.
  if (closed && closed.from !== location.key) setClosed(undefined);

  const leave = useEffectEvent(async ({ goesBack, andThen }: Leaving) => {
    const list = { pathname: pathIn(role, name), search: location.search };
    await (goesBack ? navigate(-1) : navigate(list, { replace: true }));
    andThen?.();
  });
  useEffect(() => {
    if (closed) void leave(closed);
  }, [closed]);

  const closeWith = (leaving: Leaving): void =>
    setClosed((already) => already ?? { ...leaving, from: location.key });
  return {
    isClosed: closed !== undefined,
    close: () => closeWith({ goesBack: object(location.state).closesBack === true }),
    closeToList: (andThen) => closeWith({ goesBack: false, andThen }),
  };
}
