import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { CrashNotice } from './Notice.tsx';

const loadsWhenIdle: (() => Promise<unknown>)[] = [];

interface DeferredOptions {
  placeholder?: ReactNode;
  /** For large code that most visits never need. */
  onlyWhenUsed?: boolean;
}

/**
 * A component whose code stays out of the first screen's download. It does without `lazy`, because React
 * holds back whatever has suspended for 300 ms, even when the code is there.
 */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { placeholder, onlyWhenUsed }: DeferredOptions = {},
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  const fetchCode = async (): Promise<ComponentType<Props>> => (loaded ??= await load());
  if (!onlyWhenUsed) loadsWhenIdle.push(fetchCode);

  return function Deferred(props: Props): ReactNode {
    const [Component, setComponent] = useState(() => loaded);
    useEffect(() => {
      fetchCode().then(
        (component) => setComponent(() => component),
        () => setComponent(() => CrashNotice),
      );
    }, []);
    if (!Component) return placeholder;
    return (
      <ErrorBoundary FallbackComponent={CrashNotice}>
        <Component {...props} />
      </ErrorBoundary>
    );
  };
}

/** Fetches dialogs ahead of use, so that they open at once, also when the connection has dropped since. */
export async function loadDeferred(): Promise<void> {
  // A failure here is shown when the component is used.
  for (const load of loadsWhenIdle.splice(0)) await load().catch(() => undefined);
}
