import { useEffect, useState, type ComponentType, type ReactNode } from 'react';
import { ErrorBoundary } from 'react-error-boundary';
import { loadAllWords } from '../i18n/language.ts';
import { CrashNotice } from './Notice.tsx';
import { ToastStack } from './ToastStack.ts';

const loadsWhenIdle: (() => Promise<unknown>)[] = [];

/** Later code may use any message, so it does not run before all are there. */
const withWords = async <Code,>(load: () => Promise<Code>): Promise<Code> =>
  (await Promise.all([load(), loadAllWords()]))[0];

interface DeferredOptions {
  /** Holds its place in the page. A component without one is taken to float, as a dialog does. */
  placeholder?: ReactNode;
  /** For large code that most visits never need. */
  onlyWhenUsed?: boolean;
}

function FloatingCrashNotice(): ReactNode {
  return (
    <ToastStack>
      <CrashNotice />
    </ToastStack>
  );
}

/**
 * A component whose code stays out of the first screen's download. It does without `lazy`, because React
 * holds back whatever has suspended for 300 ms, even when the code is there.
 */
export function deferred<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
  { placeholder, onlyWhenUsed }: DeferredOptions = {},
): ComponentType<Props> {
  const Failure = placeholder === undefined ? FloatingCrashNotice : CrashNotice;
  let loaded: ComponentType<Props> | undefined;
  const fetchCode = async (): Promise<ComponentType<Props>> => (loaded ??= await withWords(load));
  if (!onlyWhenUsed) loadsWhenIdle.push(fetchCode);

  return function Deferred(props: Props): ReactNode {
    const [Component, setComponent] = useState(() => loaded);
    useEffect(() => {
      fetchCode().then(
        (component) => setComponent(() => component),
        () => setComponent(() => Failure),
      );
    }, []);
    if (!Component) return placeholder;
    return (
      <ErrorBoundary FallbackComponent={Failure}>
        <Component {...props} />
      </ErrorBoundary>
    );
  };
}

/** The same for code that draws nothing. */
export function deferredCode<Code>(load: () => Promise<Code>): () => Promise<Code> {
  const fetchCode = (): Promise<Code> => withWords(load);
  loadsWhenIdle.push(fetchCode);
  return fetchCode;
}

/** Fetches dialogs ahead of use, so that they open at once, also when the connection has dropped since. */
export async function loadDeferred(): Promise<void> {
  // The list grows as it is worked through, since loaded code defers more. A failure is shown on use.
  while (loadsWhenIdle.length > 0)
    await loadsWhenIdle
      .shift()?.()
      .catch(() => undefined);
}
