import { useEffectEvent, useLayoutEffect } from 'react';

export function useWindowEvent<Type extends keyof WindowEventMap>(
  type: Type,
  listener: (event: WindowEventMap[Type]) => void,
  { capture = false } = {},
): void {
  const onEvent = useEffectEvent(listener);
  // A layout effect, so that a key works from the first frame that offers it.
  useLayoutEffect(() => {
    const handle = (event: WindowEventMap[Type]): void => onEvent(event);
    window.addEventListener(type, handle, capture);
    return () => window.removeEventListener(type, handle, capture);
  }, [type, capture]);
}
