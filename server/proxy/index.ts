import { startSite, type RunningServer, type SiteOptions } from '../http/site.ts';
import { Journal, type JournalOptions } from '../journal/Journal.ts';
import { connectDirectly } from './connectDirectly.ts';
import { Gateway } from './Gateway.ts';
import { platformApi } from './platformApi.ts';

export interface ProxyServerOptions
  extends Omit<SiteOptions, 'api' | 'connect' | 'journal'>, Partial<JournalOptions> {
  /** The platform's address, without `/api`. */
  platform: string;
}

/** Serves the console, and passes `/api` on to a real platform. With a `dataDir`, it keeps a journal there. */
export async function startProxyServer(options: ProxyServerOptions): Promise<RunningServer> {
  const { platform, dataDir, ...rest } = options;
  const journal = dataDir === undefined ? undefined : new Journal('platform', { ...options, dataDir });
  try {
    const gateway = new Gateway(new URL(`${platform}/api`));
    const site = await startSite({
      ...rest,
      api: platformApi(gateway),
      connect: (log) => connectDirectly(gateway, log),
      journal,
    });
    return { url: site.url, close: () => site.close().finally(() => journal?.close()) };
  } catch (error) {
    journal?.close();
    throw error;
  }
}
