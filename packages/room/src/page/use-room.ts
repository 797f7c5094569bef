import type { Action } from '@kata/retreat';
import pLimit from 'p-limit';
import { useEffect, useMemo, useRef, useState } from 'preact/hooks';

/**
 * It tells whether the action was taken. A function is given the view that the page's earlier
 * actions have led to, so that quick clicks add up.
 */
export type Send<View> = (action: Action | ((view: View) => Action)) => Promise<boolean>;

export interface Connection<View> {
  readonly view?: View;
  readonly send: Send<View>;
  /** Sends what is no action of the day, such as a file. */
  readonly post: (path: string, body: Blob | object) => Promise<boolean>;
  /** Why the view may be out of date. */
  readonly viewError?: string;
  /** Why the last action was refused. */
  readonly actionError?: string;
}

const unreachable = 'The room’s server is away. Start kata:room again, and this page carries on.';

/**
 * Keeps a view in step with the server. It asks once a second, so there is no connection for a
 * closed lid or a restart to break, and at once when a page in this browser has acted.
 */
export function useRoom<View>(path: string): Connection<View> {
  const [latest, setLatest] = useState<{ view?: View; viewError?: string }>({});
  const view = useRef<View | undefined>(undefined);
  const [actionError, setRefusal] = useState<string>();
  const otherPages = useMemo(() => new BroadcastChannel('room'), []);
  // Requests wait their turn, so quick clicks keep their order and no old view replaces a new one.
  const enqueue = useMemo(() => pLimit(1), []);

  async function refresh(): Promise<void> {
    const { text, error } = await fetchText(path);
    if (!error) view.current = JSON.parse(text) as View;
    setLatest({ view: view.current, viewError: error });
  }

  function perform(wanted: Parameters<Send<View>>[0]): Promise<boolean> {
    return post(
      '/actions',
      typeof wanted === 'function' ? view.current && wanted(view.current) : wanted,
    );
  }

  async function post(route: string, value?: Blob | object): Promise<boolean> {
    const [type, body] =
      value instanceof Blob
        ? ['application/octet-stream', value]
        : ['application/json', JSON.stringify(value)];
    const { error } = await fetchText(route, {
      method: 'POST',
      headers: { 'content-type': type },
      body,
    });
    setRefusal(error === unreachable ? undefined : error);
    otherPages.postMessage('acted');
    await refresh();
    return !error;
  }

  useEffect(() => {
    const poll = (): void => void enqueue(refresh).then(() => setTimeout(poll, 1000));
    otherPages.onmessage = () => void enqueue(refresh);
    poll();
  }, []);

  return {
    ...latest,
    actionError,
    send: (action) => enqueue(() => perform(action)),
    post: (route, body) => enqueue(() => post(route, body)),
  };
}

async function fetchText(
  path: string,
  request?: RequestInit,
): Promise<{ text: string; error?: string }> {
  try {
    const response = await fetch(path, { ...request, signal: AbortSignal.timeout(40_000) });
    const text = await response.text();
    return { text, error: response.ok ? undefined : text };
  } catch {
    return { text: '', error: unreachable };
  }
}
