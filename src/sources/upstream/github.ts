import type { Cache } from './cache.ts';
import type { Download } from './connection.ts';
import { Fault } from './fault.ts';
import { isWebPage, patientDownloads, type Watch } from './patience.ts';
import { rateLimitEnd, rateLimitFault } from './rate-limit.ts';
import type { Settings } from './settings.ts';

export interface Question {
  readonly url: string;
  readonly what: string;
  readonly etag?: string;
  /** JSON unless given. */
  readonly accept?: string;
}

export type Answer =
  | { readonly is: 'new'; readonly text: string; readonly etag?: string; readonly next?: string }
  | { readonly is: 'unchanged' }
  | { readonly is: 'absent' };

/** Throws a Fault for anything that is not an answer. */
export type AskGithub = (question: Question, watch: Watch) => Promise<Answer>;

interface Context {
  readonly settings: Settings;
  readonly cache: Cache;
  /** Ask even while an earlier run's rate limit lasts. */
  readonly refresh: boolean;
  readonly remark: (sentence: string) => void;
}

export function openGithub({ settings, cache, refresh, remark }: Context): AskGithub {
  const download = patientDownloads();
  const apiOrigin = new URL(settings.api).origin;
  const limited = new Map<string, Fault>();
  const failed = new Map<string, unknown>();
  let { token } = settings;

  function dropToken(): void {
    remark(`The token in ${token?.variable} was rejected, so uplan went on without it; renew or unset it.`);
    token = undefined;
  }

  async function ask(question: Question, watch: Watch): Promise<Answer> {
    const url = new URL(question.url);
    const isApi = url.origin === apiOrigin;
    if (token && !/^[!-~]+$/.test(token.value)) dropToken();
    const secret = isApi ? token?.value : undefined;
    const limitKey = `rate limit ${url.origin} ${secret ? 'with a token' : 'anonymous'}`;
    const heldUntil = refresh ? 0 : (cache.read<number>(limitKey)?.value ?? 0);
    if (limited.has(limitKey)) throw limited.get(limitKey);
    if (heldUntil > Date.now()) throw rateLimitFault(url.host, heldUntil, isApi && !secret);

    const response = await download({ ...watch, url, what: question.what, headers: headersFor(question, secret) });
    if (response.status === 401 && secret) {
      dropToken();
      return ask(question, watch);
    }
    const end = rateLimitEnd(response, Date.now());
    if (end === undefined) return answerIn(response, question, isApi);
    cache.write(limitKey, { value: end, fetchedAt: Date.now(), api: settings.api });
    limited.set(limitKey, rateLimitFault(url.host, end, isApi && !secret));
    throw limited.get(limitKey);
  }

  return async (question, watch) => {
    if (failed.has(question.url)) throw failed.get(question.url);
    return ask(question, watch).catch((error: unknown) => {
      failed.set(question.url, error);
      throw error;
    });
  };
}

function headersFor(
  { accept = 'application/vnd.github+json', etag }: Question,
  token?: string,
): Record<string, string> {
  return {
    accept,
    'user-agent': 'uplan',
    ...(etag && { 'if-none-match': etag }),
    ...(token && { authorization: `Bearer ${token}` }),
  };
}

function answerIn(response: Download, question: Question, isApi: boolean): Answer {
  const { status, headers, text } = response;
  const { host } = new URL(question.url);
  if (status === 304 && question.etag) return { is: 'unchanged' };
  // A mirror of the files may be any web server, but the API says "not found" in JSON.
  if (status === 404 && !(isApi && isWebPage(response))) return { is: 'absent' };
  if (status === 511 || (status < 500 && isWebPage(response))) {
    throw new Fault(
      'bad-answer',
      `${host} answered with a web page (HTTP ${status}), as a captive portal or a filter does.`,
    );
  }
  if (status !== 200) throw new Fault('bad-answer', `${host} answered HTTP ${status}.`);
  const next = /<([^<>]+)>\s*;\s*rel="?next\b/i.exec(headers.get('link') ?? '')?.[1];
  return { is: 'new', text, etag: headers.get('etag') ?? undefined, next: next && URL.parse(next, response.url)?.href };
}
