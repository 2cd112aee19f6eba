import { lazy, Suspense, useState, type ComponentType, type ReactElement, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { CrashNotice } from './Notice.tsx';

const loadsWhenIdle: (() => Promise<unknown>)[] = [];

interface DeferredOptions {
  placeholder?: ReactNode;
  /** For large code that most visits never need. */
  onlyWhenUsed?: boolean;
}

/** A component whose code stays out of the first screen's download. */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { placeholder, onlyWhenUsed }: DeferredOptions = {},
): ComponentType<Props> {
  let loaded: ComponentType<Props> | undefined;
  const fetchCode = async (): Promise<{ default: ComponentType<Props> }> => ({
    default: (loaded = await load()),
  });
  const Lazy = lazy(fetchCode);
  if (!onlyWhenUsed) loadsWhenIdle.push(fetchCode);

  return function Deferred(props: Props): ReactElement {
    // `lazy` suspends once even when the code is there, and React then holds the result back for 300 ms.
    const [Component] = useState((): ComponentType<Props> => loaded ?? Lazy);
    return (
      <ErrorBoundary FallbackComponent={CrashNotice}>
        <Suspense fallback={placeholder}>
          <Component {...props} />
        </Suspense>
      </ErrorBoundary>
    );
  };
}

/** Fetches dialogs ahead of use, so that they open at once, also when the connection has dropped since. */
export async function loadDeferred(): Promise<void> {
  // A failure here is shown when the component is used.
  for (const load of loadsWhenIdle.splice(0)) await load().catch(() => undefined);
}
